import { count } from '../../support/words';
import { decimalsOf } from '../../compare/tokens';
import type { Diagnosis } from '../../explain/mistake';

type Pair = readonly [want: string, got: string];

/** For the numbers in which two lines differ. */
export function numberCause(pairs: readonly [Pair, ...Pair[]], haveSameValues: boolean): Diagnosis {
  const [[want, got], ...rest] = pairs;
  if (haveSameValues) {
    const digits =
      decimalsOf(want) === decimalsOf(got) ? '' : `, with ${count(decimalsOf(want), 'decimal')}`;
    return {
      cause: 'number-format',
      hint: `The value agrees, but write it as ${want}${digits}, not ${got}.`,
    };
  }
  const sorted = (side: 0 | 1): string =>
    pairs
      .map((pair) => pair[side])
      .sort()
      .join();
  if (sorted(0) === sorted(1))
    return { cause: 'number', hint: 'You print the right numbers, but in another order.' };
  const more =
    rest.length > 0
      ? ` ${count(rest.length, 'more number differs', 'more numbers differ')} in this line.`
      : '';
  return { cause: 'number', hint: `You print ${got} where ${want} is expected.${more}` };
}

/** For lines that are equal once 1,5 is read as 1.5. */
export function decimalCommaCause(want: string, got: string): Diagnosis | undefined {
  const pointed = (text: string): string => text.replace(/(?<=\d),(?=\d)/g, '.');
  if (pointed(want) !== pointed(got)) return undefined;
  return {
    cause: 'number-format',
    hint: 'The digits agree, but one has a comma where the other has a point.',
  };
}
