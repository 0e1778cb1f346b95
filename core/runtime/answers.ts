/** What a handout allows to be typed at a question. It lets goldenrun invent dialogues. */
export interface Answers {
  /** Put first the answer that leads to the end soonest: it is used to finish a dialogue. */
  readonly valid: readonly Answer[];
  /** Wrong answers whose handling the handout fixes. */
  readonly invalid?: readonly Answer[];
}

export type Answer = string | ((choose: Choose) => string);

/** Builds an answer. Choices lean to boundaries, and shrink towards the first or smallest. */
export interface Choose {
  oneOf<T>(items: readonly T[]): T;
  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number;
  /** From `min` to `max` items. */
  list<T>(min: number, max: number, item: () => T): T[];
  anyCase(text: string): string;
}
