import type { Failure } from '../judge/failure';
import { withoutNumbers } from '../judge/causes/numbers';
import { groupBy } from '../support/group-by';

/** The expected text that a failure is at, without the numbers that vary from case to case. */
export function placeOf({ place = '' }: Failure): string {
  // A list of any length is one place.
  return withoutNumbers(place)
    .replace(/#(?:[^\w#]{1,3}#){2,}|#[^\w#]#/g, '#…')
    .trim();
}

/** Failures that one edit would mend, in the order of each group's first. */
export function groupByMistake<T extends Failure>(failures: readonly T[]): [T, ...T[]][] {
  const keyOf = (failure: T): string => {
    const { cause, source } = failure;
    if (source) return `${cause} ${source.file}:${source.line}`;
    // A wrong number is one mistake in many guises; wrong words at one place may be several.
    const got = ['other', 'extra-output'].includes(cause)
      ? withoutNumbers(failure.got?.text ?? '')
      : '';
    return JSON.stringify([cause, placeOf(failure), got]);
  };
  return [...groupBy(failures, keyOf).values()];
}
