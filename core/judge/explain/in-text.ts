import type { InText, TextFinding } from '../compare/finding';
import { hasText, type ScreenLine } from '../compare/screen';
import { screensOf } from '../compare/verdict';
import type { Assessment } from '../key/assessment';
import type { Facts } from '../key/facts';
import { isNumber, isWord } from '../key/terms';
import type { Evidence } from './evidence';
import { describeStretch, pairsOf } from './in-line';
import { describeBreak, describeLines } from './layout';
import { displayed, lastTyped, locate, shownLine, textNear } from './locate';
import type { Diagnosis, Words } from './mistake';
import { lineThatPrints } from './source-line';
import { describeWhole, shownWhole } from './whole-answer';

/** In a stretch of more characters, a reader does not find the answer at a glance. */
const LONG_STRETCH = 30;

const AT_END_OF_INPUT: Diagnosis = {
  cause: 'final-newline',
  hint: 'The input ends at this prompt, as with Ctrl-D. The sample then prints a newline, and your program does not.',
};

const PRINTS_NUL: Words = {
  cause: 'extra-output',
  reason: 'null character',
  hint: 'You print a null character (\\0), which a screen does not show. It marks the end of a string, so a loop may go one place too far.',
};

/** What differs at one place in the output or in a written file, and where that is. */
export function describeInText(finding: InText, assessment: Assessment, evidence: Evidence): Words {
  const { expected, run, rules, source } = evidence;
  const { written, turn } = finding;
  const [want, got] = finding.type === 'text' ? stretchOf(finding) : [];
  // The prompt that the input ended at is right, and so its string is not to blame.
  const isAtEndOfInput =
    finding.change === 'final-newline' && !finding.isExtra && run.starvedAt === run.output.length;
  const diagnosis = isAtEndOfInput ? AT_END_OF_INPUT : diagnosisOf(finding, assessment, evidence);
  const isInString = !isAtEndOfInput && mayBeInString(assessment);
  const isWhole = finding.change === 'block' || isUnlabelled(assessment);
  const found = {
    ...diagnosis,
    expected: shownLine(finding.want),
    got: shownLine(finding.got),
    parts: want === undefined ? undefined : { expected: cut(want), got: cut(got ?? '') },
    whole: isWhole ? shownWhole(turn) : undefined,
    source: source && isInString ? lineThatPrints(finding, source) : undefined,
  };
  if (written === undefined)
    return {
      ...found,
      ...locate(expected, screensOf(expected, run, rules).want, finding.want, turn.index),
    };
  const line = turn.got.findLastIndex(({ offset }: ScreenLine) => offset <= finding.got.offset) + 1;
  const hint = `In line ${line} of ${written}: ${diagnosis.hint}`;
  const place = textNear(turn.want, finding.want);
  return { ...found, hint, written, place, ...lastTyped(expected.inputs) };
}

function diagnosisOf(finding: InText, assessment: Assessment, evidence: Evidence): Words {
  const { verdict, facts } = assessment;
  if (printsNul(finding)) return PRINTS_NUL;
  if (finding.type === 'break')
    return describeBreak(finding, finding.written ? undefined : evidence.source);
  // The rows of a wrong drawing are often the right ones in another order, by chance.
  if (finding.change === 'reordered' && assessment.rule === 'drawing')
    return { cause: 'other', hint: describeWhole(finding.turn) };
  if (finding.type === 'lines') return describeLines(finding);
  const diagnosis = describeStretch(finding);
  if (finding.turn.index === evidence.lostAt && facts?.absent[0]) {
    const check = isNumber(facts.absent[0]) ? 'the range of your random number, and ' : '';
    const hint = `Several lines are possible here, and the expected one is just an example. Yours is none of them: check ${check}how you print it.`;
    return { ...diagnosis, hint };
  }
  return verdict === 'wrong' ? asWrongAnswer(finding, diagnosis, facts) : diagnosis;
}

function printsNul(finding: InText): boolean {
  const hasNul = ({ text }: ScreenLine): boolean => text.includes('\0');
  if (finding.type !== 'text') return finding.printed.some(hasNul) && !finding.wanted.some(hasNul);
  return !hasNul(finding.want) && pairsOf(finding).some(([, got]) => got.includes('\0'));
}

function asWrongAnswer(finding: TextFinding, diagnosis: Diagnosis, facts?: Facts): Diagnosis {
  // Long sentences would hide that the number is missing.
  const absent = facts?.absent.find(isNumber)?.text;
  const isLong = pairsOf(finding)[0].every(({ length }) => length > LONG_STRETCH);
  if (absent && isLong && !finding.turn.got.some(({ text }) => /\d/.test(text)))
    return {
      cause: 'other',
      hint: `Your line lacks the number ${absent}, and its wording differs too.`,
    };
  // A computed value is not misspelt, however near it is.
  return diagnosis.cause === 'spelling' ? { ...diagnosis, cause: 'other' } : diagnosis;
}

/** A row may be spaced wrongly in several places, which are one mistake. */
function stretchOf(finding: TextFinding): [want: string, got: string] {
  const { change, parts, want, got } = finding;
  const [first, last = first] = [parts[0], change === 'spacing' ? parts.at(-1) : undefined];
  return [want.text.slice(first.want[0], last.want[1]), got.text.slice(first.got[0], last.got[1])];
}

/** A drawing, or a list of bare values. One line of it says little. */
function isUnlabelled({ verdict, facts }: Assessment): boolean {
  if (!facts || verdict === 'wording' || verdict === 'probably wording') return false;
  const lines = facts.finding.turn.want.slice(0, 20).filter(hasText);
  return lines.filter(({ text }) => !/\p{L}{2}/u.test(text)).length > lines.length / 2;
}

/** The string of a right message is not where a wrong answer comes from, unless no golden has its words. */
function mayBeInString({ verdict, facts, rule }: Assessment): boolean {
  if (!facts || verdict !== 'wrong') return facts !== undefined;
  if (rule === 'rival' || facts.absent.some(isNumber)) return false;
  return facts.gained.some((term) => isWord(term) && facts.key.suite.goldensWith(term) === 0);
}

function cut(text: string): string {
  return displayed(text.slice(0, 200));
}
