// Words for a stretch of one line.
import { characterAt, isHardToSee, characterName } from '../compare/characters';
import type { TextFinding } from '../compare/finding';
import { decimalsOf } from '../compare/tokens';
import { strayByte } from '../support/visible';
import { count } from '../support/words';
import type { Diagnosis } from './mistake';
import { quoted } from './quoted';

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
  spacing: ({ want, got, wanted, printed, swap }) => {
    const amount = `You print ${got.length > want.length ? 'more' : 'less'} space here than the sample has.`;
    const isAmount = wanted === printed || (want.trim() === '' && /^ *$/.test(want + got));
    return { cause: 'spacing', hint: `The spacing differs. ${isAmount ? amount : swap}` };
  },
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

export function inLine(finding: TextFinding): Diagnosis {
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

function otherFormat(want: string, got: string): string {
  if (want.replaceAll(',', '.') === got.replaceAll(',', '.'))
    return 'The digits agree, but one has a comma where the other has a point.';
  // The 16 decimals of a double are not a format that anyone asked for.
  const isFormat = decimalsOf(want) !== decimalsOf(got) && decimalsOf(want) < 10;
  const digits = isFormat ? `, with ${count(decimalsOf(want), 'decimal')}` : '';
  return `The value agrees, but write it as ${want}${digits}, not ${got}.`;
}

function otherNumbers(pairs: readonly [Pair, ...Pair[]]): string {
  const [[want, got], ...rest] = pairs;
  const [wanted, printed] = [0, 1].map((side) => String(pairs.map((pair) => pair[side]).sort()));
  if (wanted === printed) return 'You print the right numbers, but in another order.';
  const more = ` ${count(rest.length, 'more number differs', 'more numbers differ')} in this line.`;
  return `You print ${got} where ${want} is expected.${rest.length > 0 ? more : ''}`;
}

function strayIn({ got, wanted, printed }: Stretch): Diagnosis | undefined {
  const stray = [...got.slice(0, 200)].find((character) => strayByte(character) !== undefined);
  if (stray === undefined) return undefined;
  const instead = stray === printed && wanted ? `, where ${characterName(wanted)} is expected` : '';
  return {
    cause: 'other',
    hint: `You print ${characterName(stray)}, which is not a character${instead}.`,
  };
}

function otherWords({ want, got, wanted, printed }: Stretch): Diagnosis {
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
  const hint = `You print ${quoted(got)} where ${quoted(want)} is expected.${unseen}`;
  return { cause: 'other', hint };
}
