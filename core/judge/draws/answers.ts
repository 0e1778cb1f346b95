import type { Answer, Answers, Choose } from '../../runtime/answers';

/** Gives a whole number from `min` to `max`. `kind` says what it decides. */
export type Decide = (
  min: number,
  max: number,
  kind: 'validity' | 'option' | 'integer' | 'more',
) => number;

/** Builds a line to type. All-lowest decisions give the first valid answer in its simplest form. */
export function buildAnswer({ valid, invalid = [] }: Answers, decide: Decide): string {
  const choose: Choose = {
    oneOf: (items) => items[decide(0, items.length - 1, 'option')] as (typeof items)[0],
    integer: (min, max) => decide(min, max, 'integer'),
    anyCase: (text) =>
      Array.from(text, (letter) =>
        decide(0, 1, 'option') ? letter.toUpperCase() : letter.toLowerCase(),
      ).join(''),
    // A decision before each item, so that cutting an item's decisions out leaves the others whole.
    list(min, max, item) {
      const items = [];
      while (items.length < max && decide(Number(items.length < min), 1, 'more'))
        items.push(item());
      return items;
    },
  };
  const isInvalid = decide(0, Number(invalid.length > 0), 'validity') === 1;
  const answer = choose.oneOf<Answer>(isInvalid ? invalid : valid);
  return `${typeof answer === 'string' ? answer : answer(choose)}\n`;
}

export function simplestAnswer(answers: Answers): string {
  return buildAnswer(answers, (min) => min);
}
