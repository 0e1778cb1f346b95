import { diffArrays } from 'diff';
import type { Tolerances } from '../transcript/settings';
import { ANY } from '../transcript/transcript';
import { partingOf, textsMatch } from './match-text';
import { tokensOf, type Token } from './tokens';

const LONGEST = 2000;
const MOST_EDITS = 40;

type Span = readonly [start: number, end: number];

/** A stretch in which two lines differ. */
export interface DifferingPart {
  want: Span;
  got: Span;
  isNumber: boolean;
}

/** The stretches in which two lines differ, in order. Each wrong number is one of its own. */
export function differingParts(want: string, got: string, tolerances: Tolerances): DifferingPart[] {
  const parting = partingOf(want, got, tolerances);
  if (!parting) return [];
  const isPlain = want.length + got.length < LONGEST && !want.includes(ANY);
  const parts = (isPlain ? diffTokens(want, got) : undefined)?.filter(
    // A difference that would be forgiven in a line that is otherwise right is none.
    (part) => !textsMatch(want, withParts(want, got, [part]), tolerances),
  );
  return parts?.length ? parts : [firstPart(want, got, parting)];
}

/** The expected line, with these parts as they were printed. */
export function withParts(want: string, got: string, parts: readonly DifferingPart[]): string {
  return parts.reduceRight(
    (line, part) => line.slice(0, part.want[0]) + got.slice(...part.got) + line.slice(part.want[1]),
    want,
  );
}

/** From the start of the word in which they part, to their ends. */
function firstPart(
  want: string,
  got: string,
  parting: { want: number; got: number },
): DifferingPart {
  let back = 0;
  while (
    back < 80 &&
    /[^\s\ud800]/u.test(want.charAt(parting.want - back - 1)) &&
    want[parting.want - back - 1] === got[parting.got - back - 1]
  )
    back++;
  const [a, c] = [parting.want - back, parting.got - back];
  const [wanted, printed] = [tokensOf(want.slice(a, a + 99))[0], tokensOf(got.slice(c, c + 99))[0]];
  if (wanted?.type === 'number' && printed?.type === 'number' && wanted.text !== printed.text) {
    const span = (start: number, { at, text }: Token): Span => [
      start + at,
      start + at + text.length,
    ];
    return { want: span(a, wanted), got: span(c, printed), isNumber: true };
  }
  return { want: [a, want.length], got: [c, got.length], isNumber: false };
}

/** Tokens that agree anchor the two lines, and any two numbers agree. The parts are what lies between. */
function diffTokens(want: string, got: string): DifferingPart[] | undefined {
  const [wanted, printed] = [tokensOf(want), tokensOf(got)];
  const numbers = (tokens: Token[]): number =>
    tokens.filter(({ type }) => type === 'number').length;
  // With a number missing or extra, pairing any two would call all the rest wrong.
  const pairsNumbers = numbers(wanted) === numbers(printed);
  const comparator = (a: Token, b: Token): boolean =>
    a.text === b.text || (pairsNumbers && a.type === 'number' && b.type === 'number');
  const changes = diffArrays(wanted, printed, { comparator, maxEditLength: MOST_EDITS });
  if (!changes) return undefined;

  const parts: DifferingPart[] = [];
  // The next token of each side, and where the last pair that agreed ends.
  let i = 0;
  let j = 0;
  let wantEnd = 0;
  let gotEnd = 0;
  function addPartUpTo(wantTo: number, gotTo: number): void {
    const [a, b] = [want.slice(wantEnd, wantTo), got.slice(gotEnd, gotTo)];
    if (a === b) return;
    const lead = Number(a[0] === ' ' && b[0] === ' ');
    const tail = Number(a.length > lead && b.length > lead && a.endsWith(' ') && b.endsWith(' '));
    parts.push({
      want: [wantEnd + lead, wantTo - tail],
      got: [gotEnd + lead, gotTo - tail],
      isNumber: false,
    });
  }
  for (const { added, removed, count } of changes) {
    if (added) j += count;
    else if (removed) i += count;
    for (let left = added || removed ? 0 : count; left > 0; left--) {
      const a = wanted[i] as Token;
      const b = printed[j] as Token;
      i++;
      j++;
      addPartUpTo(a.at, b.at);
      wantEnd = a.at + a.text.length;
      gotEnd = b.at + b.text.length;
      if (a.text !== b.text)
        parts.push({ want: [a.at, wantEnd], got: [b.at, gotEnd], isNumber: true });
    }
  }
  addPartUpTo(want.length, got.length);
  return parts;
}
