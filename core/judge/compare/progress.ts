import type { Typist } from '../run';
import type { Tolerances } from '../transcript/settings';
import { firstDifference, isAtEnd } from './difference';
import { inExpectedOrder } from './line-order';
import { linesIn } from './screen';

/** How much has been printed of the output that is `due` before the next line is typed. */
export function progressOf(
  due: string,
  printed: string,
  hasNextLine: boolean,
  rules: Tolerances,
): ReturnType<Typist['progress']> {
  const difference =
    due !== printed &&
    firstDifference(inExpectedOrder({ want: linesIn(due), got: linesIn(printed), rules }));
  if (difference) return isAtEnd(difference.got) ? 'partial' : 'unknown';
  return hasNextLine ? 'complete' : 'unknown';
}
