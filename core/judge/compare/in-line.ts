import type { Tolerances } from '../transcript/settings';
import { editDistance } from '../../support/edit-distance';
import { groupBy } from '../../support/group-by';
import type { TextFinding, Turn } from './finding';
import { normalise, removedBy } from './normalisers';
import { differingParts, withParts, type DifferingPart } from './parts';
import { promptOf, type ScreenLine } from './screen';
import { similarity } from './similarity';
import { isSameValue, withoutNumbers } from './tokens';

/** Lines less alike than this are reworded as a whole, and not in parts. */
const ALIKE = 0.6;

type Changed = DifferingPart & Pick<TextFinding, 'change'>;

/** Each way in which two lines that stand for each other differ in their text. */
export function findingsInLine(
  want: ScreenLine,
  got: ScreenLine,
  turn: Turn,
  tolerances: Tolerances,
): TextFinding[] {
  const all = differingParts(want.text, got.text, tolerances).map((part) => ({
    ...part,
    change: changeIn(part, want.text, got.text, tolerances),
  }));
  const [wanted, printed] = [want, got].map(({ text }) => withoutNumbers(text.slice(0, 2000)));
  const isAlike = similarity(wanted ?? '', printed ?? '') >= ALIKE;
  // Three wrong numbers in a line are one finding, but three misspelt words are three.
  const isWhole = isRewordedPrompt(all, want, turn) || movesLabelledNumbers(all, want, got);
  const whole: Changed = {
    want: [0, want.text.length],
    got: [0, got.text.length],
    isNumber: false,
    change: 'words',
  };
  const joined = isWhole ? [whole] : withWordsJoined(all, isAlike);
  const groups = groupBy(joined, (part) => (part.change === 'spelling' ? part : part.change));
  return Array.from(groups.values(), (parts) => {
    const [first] = parts;
    const [a, b] = [want.text.slice(...first.want), got.text.slice(...first.got)];
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared]) shared++;
    return {
      type: 'text',
      change: first.change,
      parts,
      turn,
      want: { ...want, column: first.want[0] + shared },
      got: { ...got, column: first.got[0] + shared },
      alone: withParts(want.text, got.text, parts),
    };
  });
}

/** A prompt in other words is one string to retype, whatever else differs in it. A wrong number stays apart. */
function isRewordedPrompt(parts: Changed[], want: ScreenLine, turn: Turn): boolean {
  if (want.offset !== promptOf(turn.want)?.offset || parts.some(({ isNumber }) => isNumber))
    return false;
  return parts.some(
    ({ change }) => change === 'words' || (change === 'spelling' && parts.length > 2),
  );
}

/** In `sum 13, max 9` for `max 9, sum 13`, no number is wrong. */
function movesLabelledNumbers(parts: Changed[], want: ScreenLine, got: ScreenLine): boolean {
  const numbers = parts.filter(({ change }) => change === 'number');
  const wanted = numbers.map((part) => want.text.slice(...part.want)).sort();
  const printed = numbers.map((part) => got.text.slice(...part.got)).sort();
  return (
    numbers.length > 0 &&
    wanted.join() === printed.join() &&
    parts.some(({ change }) => change === 'words')
  );
}

/** From the first reworded part to the last is one part, with all that lies between. */
function withWordsJoined(parts: Changed[], isAlike: boolean): Changed[] {
  if (!parts.some(({ change }) => change === 'words')) return parts;
  const isReworded = ({ change, isNumber }: Changed): boolean =>
    isAlike ? change === 'words' : !isNumber;
  const [from, to] = [parts.findIndex(isReworded), parts.findLastIndex(isReworded)];
  const [first, last] = [parts[from], parts[to]] as [Changed, Changed];
  return parts.toSpliced(from, to - from + 1, {
    want: [first.want[0], last.want[1]],
    got: [first.got[0], last.got[1]],
    isNumber: false,
    change: 'words',
  });
}

function changeIn(
  part: DifferingPart,
  want: string,
  got: string,
  tolerances: Tolerances,
): Changed['change'] {
  const [a, b] = [want.slice(...part.want), got.slice(...part.got)];
  // The bar keeps a space in mid-line from counting as trailing.
  const bar = part.want[1] < want.length || part.got[1] < got.length ? '|' : '';
  const slip = removedBy(normalise(a + bar, tolerances), normalise(b + bar, tolerances));
  if (slip) return slip;
  if (part.isNumber) return isSameValue(a, b) ? 'number-format' : 'number';
  return isMisspelt(a.trim().toLowerCase(), b.trim().toLowerCase()) ? 'spelling' : 'words';
}

function isMisspelt(want: string, got: string): boolean {
  const isMark = (text: string): boolean => text.length <= 2 && !/[\p{L}\p{N}]/u.test(text);
  if (isMark(want) && isMark(got)) return true;
  const most = Math.min(Math.max(want.length / 8, want.length > 4 ? 2 : 1), 5);
  return want !== '' && got !== '' && !/\d/.test(want + got) && editDistance(want, got) <= most;
}
