import type { Tolerances } from '../transcript/settings';
import { editDistance } from '../../support/edit-distance';
import { groupBy } from '../../support/group-by';
import type { TextFinding, Turn } from './finding';
import { normalise, removedBy } from './normalisers';
import { differingParts, withParts, type DifferingPart } from './parts';
import type { ScreenLine } from './screen';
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
  const isAlike = similarity(withoutNumbers(want.text), withoutNumbers(got.text)) >= ALIKE;
  // Three wrong numbers in a line are one finding, but three misspelt words are three.
  const groups = groupBy(withWordsJoined(all, isAlike), (part) =>
    part.change === 'spelling' ? part : part.change,
  );
  return Array.from(groups.values(), (parts) => {
    const [first] = parts;
    const [a, b] = [want.text.slice(...first.want), got.text.slice(...first.got)];
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared]) shared++;
    return {
      ...{ type: 'text', change: first.change, parts, turn },
      want: { ...want, column: first.want[0] + shared },
      got: { ...got, column: first.got[0] + shared },
      alone: withParts(want.text, got.text, parts),
    };
  });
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
