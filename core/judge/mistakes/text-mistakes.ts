import type { SourceCode } from '../../solution/built-program';
import { withAnyTag } from '../../transcript/transcript';
import { afterTrimming, align, type Turn } from '../../compare/align';
import { withoutNumbers } from '../../compare/tokens';
import type { Kind, Mistake } from '../../explain/mistake';
import { AnswerKey } from '../kind/answer-key';
import { isOtherLine, isSmall, kindsOf } from '../kind/kinds';
import type { SuiteWording } from '../kind/suite-wording';
import { termsOf } from '../kind/terms';
import type { Expected, Screens } from '../../compare/verdict';
import type { Slip } from './line-mistakes';
import { locate, placeOf, shown } from './locate';
import { sourceOfText } from './source-line';
import { MOST_SLIPS, slipsInTurn } from './turn-mistakes';
import { runsOnIntoAnswer, shownWhole } from './unlabelled';

/** In a stretch of more characters, a reader does not find the answer at a glance. */
const LONG_STRETCH = 30;

/** What is known beyond the two texts. */
export interface Evidence {
  wording: SuiteWording;
  code: SourceCode | undefined;
  /** From `ownTerms`, where there is code. */
  own: ReadonlySet<string> | undefined;
  /** Advice on how to print does not fit a file. */
  isFile: boolean;
}

/**
 * Each distinct mistake in a text, in order. `isCutShort` says that the run broke off or read the
 * wrong amount, so that what is missing at its end is no mistake of its own.
 */
export function textMistakes(
  expected: Expected,
  screens: Screens,
  evidence: Evidence,
  isCutShort = false,
): Mistake[] {
  const { wording, code, own } = evidence;
  const key = new AnswerKey(wording, expected, screens.want, own);
  const turns = align(screens.want, screens.got, screens.rules);
  const slips = slipsIn(expected, turns, screens.rules, evidence, isCutShort);
  const kinds = kindsOf(slips, { turns, inputs: expected.inputs, key, wording, isCutShort });

  const mistakes = new Map<string, Mistake>();
  for (const [index, slip] of slips.entries()) {
    const kind = kinds[index] as Kind;
    const { parts, turn } = slip;
    const absent = kind === 'answer' ? absentNumber(slip, turn, key) : undefined;
    const hint = absent
      ? `Your line lacks the number ${absent}, and its wording differs too.`
      : withAnyTag(slip.hint);
    // A computed value is not misspelt, however near it is.
    const cause =
      slip.cause === 'spelling' && kind === 'answer' && wording.varies ? 'other' : slip.cause;
    const source =
      code && !absent && (kind !== 'answer' || isStray(slip, wording))
        ? sourceOfText(slip, code)
        : undefined;
    const place = placeOf(screens.want, slip.want);
    const label = maskAnswers(place, key);
    const isStrayLine = cause === 'extra-output' && !parts && !/\p{L}/u.test(slip.got.text);
    const isUnlabelled = isStrayLine || !/\p{L}/u.test(label) || runsOnIntoAnswer(slip, turn);
    // Where a wrong answer has no wording, which of its lines stands for which is a guess.
    const isMuddled =
      isUnlabelled && slips.some((other, at) => other.turn === turn && kinds[at] === 'answer');
    const restsOnPairing =
      /^(spacing|blank-line|spelling|missing-output)$/.test(cause) ||
      (cause === 'extra-output' && slip.want.text.includes('↵'));
    if (kind === 'presentation' && isMuddled && restsOnPairing) continue;
    // The output stops at a prompt, and the newline that it lacks is the missing answer's.
    const lacksAnswer = (other: Slip, at: number): boolean =>
      kinds[at] === 'answer' && other.got.offset === slip.got.offset;
    if (
      cause === 'final-newline' &&
      slip.got.text.endsWith(' ') &&
      slips.some((other, at) => other !== slip && other.cause === 'other' && lacksAnswer(other, at))
    )
      continue;

    const change = withoutNumbers(
      `${parts?.expected ?? ''} ${parts?.got ?? (cause === 'extra-output' ? slip.got.text : '')}`,
    ).slice(0, 200);
    const where = source ? `${source.file}:${source.line}` : label;
    // The rows of a drawing end in spaces for one reason, however many each has.
    const isOfRows = cause === 'trailing-space' && isUnlabelled;
    const signature =
      kind === 'presentation'
        ? `${cause} ${isOfRows ? parts?.got === '' : `${where} ${change}`}`
        : `${kind} ${isUnlabelled ? '' : `${parts ? 'differs' : cause} ${label}`}`;
    if (mistakes.has(signature)) continue;
    mistakes.set(signature, {
      ...{ cause, kind, hint, signature, ...locate(expected, screens.want, slip.want) },
      ...{ place: withAnyTag(place), expected: shown(slip.want), got: shown(slip.got) },
      ...(parts && {
        parts: { expected: withAnyTag(parts.expected.slice(0, 200)), got: parts.got.slice(0, 200) },
      }),
      ...(kind === 'answer' && isUnlabelled && shownWhole(slip, turn)),
      ...(source && { source }),
      ...(evidence.isFile && {
        line: screens.got.findLastIndex(({ offset }) => offset <= slip.got.offset) + 1,
      }),
    });
  }
  return [...mistakes.values()];
}

/** Up to where the typed lines stop answering the questions that they answer in the golden. */
function slipsIn(
  expected: Expected,
  turns: readonly Turn[],
  rules: Screens['rules'],
  { code, wording, isFile }: Evidence,
  isCutShort: boolean,
): (Slip & { turn: Turn })[] {
  const readsAt = new Set(expected.inputFile ? [] : expected.inputs.map(({ at }) => at));
  const setting = { rules: afterTrimming(rules), code: isFile ? undefined : code, readsAt };
  const readsOtherwise = turns.some((turn) => turn.want.length === 0 || turn.got.length === 0);
  const derails = (slip: Slip): boolean =>
    slip.cause === 'read-before-prompt' ||
    (isCutShort && readsOtherwise && !isSmall(slip)) ||
    (slip.got.end === 'input' && isOtherLine(slip, wording));

  const slips = [];
  for (const [index, turn] of turns.entries()) {
    if (turn.want.length === 0 || turn.got.length === 0 || slips.length > MOST_SLIPS) break;
    if (turn.steps.every((step) => step.isSame && step.want[0]?.end === step.got[0]?.end)) continue;
    const found = slipsInTurn(turn, turns.slice(index + 1, index + 200), setting);
    const breaksOffHere = isCutShort && turn.got.at(-1)?.end === 'end';
    slips.push(
      ...found
        .filter((slip) => !breaksOffHere || !isTruncation(slip, turn))
        .map((slip) => ({ ...slip, turn })),
    );
    if (found.some(derails)) break;
  }
  return slips;
}

/** Whether the program's text is right as far as it goes, and just stops. */
function isTruncation({ cause, got, parts }: Slip, turn: Turn): boolean {
  const isLast = got.offset === turn.got.at(-1)?.offset;
  return isLast && (got.column >= got.text.length || parts?.got === '') && cause !== 'extra-output';
}

/** The answer that a sentence in other words leaves out. The words would hide that it is missing. */
function absentNumber({ cause, parts }: Slip, turn: Turn, key: AnswerKey): string | undefined {
  const isLong = (text: string): boolean => text.length > LONG_STRETCH;
  if (cause !== 'other' || !parts || !isLong(parts.expected) || !isLong(parts.got))
    return undefined;
  if (turn.got.some(({ text }) => /\d/.test(text))) return undefined;
  return key
    .varyingIn(termsOf([{ text: parts.expected.slice(0, 200), end: 'newline' }]))
    .find(({ type }) => type === 'number')?.text;
}

/** A line without what varies from case to case. A list of any length is one place. */
function maskAnswers(text: string, key: AnswerKey): string {
  const line = text.slice(0, 200);
  const masked = key
    .varyingIn(termsOf([{ text: line, end: 'newline' }]))
    .reduceRight(
      (rest, term) => `${rest.slice(0, term.at)}#${rest.slice(term.at + term.text.length)}`,
      line,
    );
  return withoutNumbers(masked)
    .replace(/#(?:[^\w#]*#)+/g, '#')
    .trim();
}

/** Whether it prints text that no golden has. The string of a right message is not where a wrong answer comes from. */
function isStray({ got, printed }: Slip, wording: SuiteWording): boolean {
  if (!printed || printed[0] === printed[1]) return false;
  return termsOf([got]).some(
    ({ type, at, text, key }) =>
      type === 'word' &&
      at < printed[1] &&
      at + text.length > printed[0] &&
      wording.goldensHaving(key) === 0,
  );
}
