import type { Typist } from '../run/run';
import type { Tolerances } from '../suite/settings';
import { firstDifference, stopsShort } from './difference';
import { toScreen, type ScreenLine } from './screen';

/** How much has been printed of the output that is `due` before the next line is typed. */
export function progressOf(
  due: string,
  printed: string,
  hasNextLine: boolean,
  tolerances: Tolerances,
): ReturnType<Typist['progress']> {
  const screen = (output: string): ScreenLine[] => toScreen({ output, inputs: [] }, () => false);
  const difference =
    due === printed ? undefined : firstDifference(screen(due), screen(printed), tolerances);
  if (difference) return stopsShort(difference) ? 'partial' : 'unknown';
  return hasNextLine ? 'complete' : 'unknown';
}
