import { boxes } from './display';
import { CAR, type Prize } from './prizes';

export const HIDDEN_DIGITS = 4;

const FIRST_DIGIT = String(CAR.dollars).charAt(0);

/** The price of a car, with those of its last digits that are known. */
export function priceTag(digits: readonly number[]): string {
  return boxes(['$', FIRST_DIGIT, ...digits.join('').padEnd(HIDDEN_DIGITS, '?')], 3);
}

export function carPriced(digits: readonly number[]): Prize {
  return { ...CAR, dollars: Number(FIRST_DIGIT + digits.join('')) };
}
