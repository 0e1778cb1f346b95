// Words for a stretch of one line.
import { characterAt, isHardToSee, characterName } from '../compare/characters';
import type { TextFinding } from '../compare/finding';
import { decimalsOf, valueOf } from '../compare/tokens';
import { strayByte } from '../../support/visible';
import { count } from '../../support/words';
import type { Diagnosis } from './mistake';
import { quoted } from './quoted';

/** A reworded prompt is quoted whole. */
const LONGEST_PROMPT = 200;

type Pair = [want: string, got: string];

interface Stretch {
  want: string;
  got: string;
  /** The characters at which the lines part. */
  wanted: string | undefined;
  printed: string | undefined;
  /** A sentence that names both. */
  swap: string;
  finding: TextFinding;
}

const DIAGNOSES: Record<TextFinding['change'], (stretch: Stretch) => Diagnosis> = {
  'line-ending': ({ got }) => ({
    cause: 'line-ending',
    hint: got.endsWith('\r')
      ? 'Your line ends with a carriage return (\\r), as on Windows. End it with \\n alone.'
      : 'This line should end with a carriage return before its newline (\\r\\n).',
  }),
  'trailing-space': trailingSpace,
  'lookalike-character': ({ swap, printed }) => ({
    cause: 'lookalike-character',
    hint: `${swap} ${isHardToSee(printed) ? 'Retype it by hand.' : 'Copy it from the sample.'}`,
  }),
  spacing: (stretch) => ({
    cause: 'spacing',
    hint: `The spacing differs. ${otherSpacing(stretch)}`,
  }),
  'letter-case': ({ swap }) => ({
    cause: 'letter-case',
    hint: `Capital and small letters differ. ${swap}`,
  }),
  colour: ({ printed, swap }) => ({
    cause: printed === '\x1b' ? 'extra-output' : 'missing-output',
    hint: `Colour and cursor codes count as output. ${swap}`,
  }),
  'number-format': ({ want, got }) => ({ cause: 'number-format', hint: otherFormat(want, got) }),
  number: ({ finding }) => ({ cause: 'number', hint: otherNumbers(pairsOf(finding)) }),
  spelling: (stretch) => strayIn(stretch) ?? { ...otherWords(stretch), cause: 'spelling' },
  words: (stretch) => strayIn(stretch) ?? otherWords(stretch),
};

export function describeStretch(finding: TextFinding): Diagnosis {
  const [[want, got]] = pairsOf(finding);
  const [wanted, printed] = [finding.want, finding.got].map(({ text, column }) =>
    characterAt(text, column),
  );
  const swap = `You print ${characterName(printed)} where ${characterName(wanted)} is expected.`;
  return DIAGNOSES[finding.change]({ want, got, wanted, printed, swap, finding });
}

/** The text of each stretch that differs. */
export function pairsOf({ want, got, parts }: TextFinding): [Pair, ...Pair[]] {
  const pairs = parts.map((part) => [want.text.slice(...part.want), got.text.slice(...part.got)]);
  return pairs as [Pair, ...Pair[]];
}

function trailingSpace({ want, got, finding }: Stretch): Diagnosis {
  const excess = got.length - want.length;
  const noun = (excess > 0 ? got : want).endsWith('\t') ? 'tab' : 'space';
  const spaces = count(Math.abs(excess) || 1, noun);
  const line = finding.want.end === 'input' ? 'prompt' : 'line';
  const hint =
    excess > 0
      ? `Your ${line} ends with ${spaces} too many.`
      : `This ${line} should end with ${spaces} more.`;
  return { cause: 'trailing-space', hint };
}

function otherSpacing({ finding: { want, got }, swap }: Stretch): string {
  if (want.text.includes('\t') !== got.text.includes('\t'))
    return got.text.includes('\t')
      ? 'You print tabs, and the sample has none in this line.'
      : 'The sample has tabs in this line, and you print none.';
  const [wanted = '', printed = ''] = [want, got].map(
    ({ text, column }) =>
      text.slice(text.slice(0, column).trimEnd().length).match(/^\s*/)?.[0] ?? '',
  );
  const next = got.text.slice(got.column).match(/\S+/)?.[0];
  if (next === undefined || /[^ ]/.test(wanted + printed)) return swap;
  const spaces = printed ? count(printed.length, 'space') : 'no space';
  return `You print ${spaces} before ${quoted(next)}, where the sample has ${wanted.length || 'none'}.`;
}

function otherFormat(want: string, got: string): string {
  if (want.replaceAll(',', '.') === got.replaceAll(',', '.'))
    return 'The digits agree, but one has a comma where the other has a point.';
  if (valueOf(want) !== valueOf(got))
    return decimalsOf(got) < decimalsOf(want)
      ? `You round the value to ${got}, where the sample has ${want}.`
      : `The value agrees, but the sample rounds it to ${want}, and you print ${got}.`;
  // 2.50 shows a fixed number of decimals, but 0.25 and 3.0 may be how a language prints a number by itself.
  const digits = /\.\d+0$/.test(want) ? `, with ${count(decimalsOf(want), 'decimal')}` : '';
  const zeros = /^-?0\d/.test(want) ? ', padded with zeros' : '';
  return `The value agrees, but write it as ${want}${digits}${zeros}, not ${got}.`;
}

function otherNumbers(pairs: readonly [Pair, ...Pair[]]): string {
  const [[want, got], ...rest] = pairs;
  const [wanted, printed] = [0, 1].map((side) => String(pairs.map((pair) => pair[side]).sort()));
  if (wanted === printed) return 'You print the right numbers, but in another order.';
  const more = ` ${count(rest.length, 'more number differs', 'more numbers differ')} in this line.`;
  return `You print ${got} where ${want} is expected.${rest.length > 0 ? more : ''}`;
}

/** Text that is not what it looks like on a screen. */
function strayIn({ want, got, wanted, printed }: Stretch): Diagnosis | undefined {
  if (got.includes('\b') && !want.includes('\b')) {
    const hint =
      'You print a backspace (\\b). It hides the character before it on a screen, but both are still output.';
    return { cause: 'extra-output', hint };
  }
  if (/^\p{L}$/u.test(want) && got === String(want.codePointAt(0)))
    return {
      cause: 'other',
      hint: `You print ${got}, which is the code of "${want}", in place of that letter.`,
    };
  const stray = [...got.slice(0, 200)].find((character) => strayByte(character) !== undefined);
  if (stray === undefined) return undefined;
  const instead = stray === printed && wanted ? `, where ${characterName(wanted)} is expected` : '';
  return {
    cause: 'other',
    hint: `You print ${characterName(stray)}, which is not a character${instead}.`,
  };
}

function otherWords({ want, got, wanted, printed, finding }: Stretch): Diagnosis {
  if (want.trim() === '') {
    const spaces = count(want.length, want[0] === '\t' ? 'tab' : 'space');
    const isInPlace = want !== '' && got === got.trim();
    const hint = `You print ${quoted(got)} here, where the sample has ${isInPlace ? spaces : 'nothing'}.`;
    return { cause: isInPlace ? 'other' : 'extra-output', hint };
  }
  if (got.trim() === '')
    return { cause: 'missing-output', hint: `Your line lacks ${quoted(want)} here.` };
  const isUnseen = [wanted, printed].some(
    (each) => isHardToSee(each) && !/[\t\n]/.test(each ?? ''),
  );
  const unseen = isUnseen ? ` That is ${characterName(printed)} for ${characterName(wanted)}.` : '';
  const most = finding.want.end === 'input' ? LONGEST_PROMPT : undefined;
  const hint = `You print ${quoted(got, most)} where ${quoted(want, most)} is expected.${unseen}`;
  return { cause: 'other', hint };
}
