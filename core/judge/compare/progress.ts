import type { Typist } from '../run';
import type { Tolerances } from '../transcript/settings';
import { firstDifference, isAtEnd, type Screens } from './difference';
import { joinTurns } from './line-breaks';
import { inExpectedOrder } from './line-order';
import { linesIn } from './screen';

/** How much has been printed of the output that is `due` before the next line is typed. */
export function progressOf(
  due: string,
  printed: string,
  hasNextLine: boolean,
  rules: Tolerances,
): ReturnType<Typist['progress']> {
  const difference = due !== printed && firstDifference(screensSoFar(due, printed, rules));
  if (difference) return isAtEnd(difference.got) ? 'partial' : 'unknown';
  return hasNextLine ? 'complete' : 'unknown';
}

function screensSoFar(due: string, printed: string, rules: Tolerances): Screens {
  const screens = inExpectedOrder({ want: linesIn(due), got: linesIn(printed), rules });
  if (!rules.ignoreLineBreaks) return screens;
  // In one line, a word that has half arrived is a start like any other.
  return { want: joinTurns(screens.want), got: joinTurns(screens.got), rules };
}
