// An answer that has no wording to find its way by, such as a drawing or a list of numbers.
import type { Turn } from '../compare/finding';
import { printedIn } from '../compare/screen';
import { count } from '../../support/words';
import { withAnyTag } from '../transcript/transcript';
import type { Mistake } from './mistake';
import { quoted } from './quoted';

/** An answer up to this size is shown whole. */
const SHORT = { lines: 14, characters: 70 };
const MOST_COMPARED = 2000;

export function shownWhole(turn: Turn): Mistake['whole'] {
  const [expected, got] = bothSides(turn);
  const isShort = (lines: string[]): boolean =>
    lines.length > 0 &&
    lines.length <= SHORT.lines &&
    lines.every(({ length }) => length <= SHORT.characters);
  return isShort(expected) && isShort(got) && expected.length + got.length > 2
    ? { expected, got }
    : undefined;
}

/** Which line stands for which is a guess, so nothing here rests on that. */
export function describeWhole(turn: Turn): string {
  const expected = printedIn(turn.want).length;
  const got = printedIn(turn.got).length;
  const sides = bothSides(turn);
  const [wanted = [], printed = []] = sides.map(
    (lines): string[] => lines.join(' ').match(/\S+/g) ?? [],
  );
  const isAll = Math.max(expected, got) <= MOST_COMPARED;
  const [wantedRows = [], printedRows = []] = sides.map((lines) =>
    lines.map((line) => line.replace(/\s/g, '')),
  );
  // A triangle upside down has the right characters too, but in other rows.
  const joint = expected === got ? '\n' : '';
  if (isAll && wantedRows.join(joint) === printedRows.join(joint))
    return 'You print the right characters, but your spaces and line breaks are not where the sample has them.';
  if (isAll && wantedRows.join('\n') === printedRows.toReversed().join('\n'))
    return 'Your lines are in the reverse order.';
  const first = [...wantedRows, ''].findIndex((line, at) => line !== printedRows[at]) + 1;
  const size =
    expected === got
      ? 'as many lines as the sample has'
      : `${count(got, 'line')} where the sample has ${expected}`;
  const counts = `You print ${size}, and they differ${first > 0 ? ` from line ${first} on` : ''}.`;
  return (isAll && onlyDifference(wanted, printed)) || counts;
}

/** Names the one word or number in which two texts differ, if that is all. */
function onlyDifference(wanted: readonly string[], printed: readonly string[]): string | undefined {
  const shorter = Math.min(wanted.length, printed.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && wanted[head] === printed[head]) head++;
  while (head + tail < shorter && wanted.at(-1 - tail) === printed.at(-1 - tail)) tail++;
  const [a = '', b = ''] = [wanted, printed].map((words) =>
    words.slice(head, words.length - tail).join(' '),
  );
  if ((a + b).includes(' ') || !/[\p{L}\p{N}]/u.test(a + b)) return undefined;
  const apart = 'Apart from spaces and line breaks,';
  if (a === '') return `${apart} you print an extra ${quoted(b)}.`;
  if (b === '') return `${apart} your output lacks ${quoted(a)}.`;
  return `${apart} you print ${quoted(b)} where ${quoted(a)} is expected.`;
}

function bothSides({ want, got }: Turn): [string[], string[]] {
  return [want, got].map((lines) =>
    printedIn(lines.slice(0, MOST_COMPARED + 1)).map(({ text }) => withAnyTag(text)),
  ) as [string[], string[]];
}
