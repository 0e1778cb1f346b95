import type { Random } from '../../core/runtime';

export function rollDie(random: Random): number {
  return 1 + random.draw(6);
}

/** Removes one item from what is left, and returns it. Nothing is shuffled in advance. */
export function takeOne<T>(random: Random, left: T[]): T {
  return left.splice(random.draw(left.length), 1)[0] as T;
}

/** A whole number from `lowest` to `highest`, other than `except`. */
export function drawOther(random: Random, lowest: number, highest: number, except: number): number {
  const number = lowest + random.draw(highest - lowest);
  return number < except ? number : number + 1;
}
