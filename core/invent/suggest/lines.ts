/** A typed line, without its newline. */
export interface Line {
  /** Where it is typed: the prompt with its numbers masked, or else as in `line 2`. */
  place: string;
  text: string;
}

/** The minus of `3-4` is no sign. */
export const NUMBER = /(?:(?<![\w.])-)?\d+(?:\.\d+)?/g;

export const NO_NUMBER = 'abc';

export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

export function typedNumbers(lines: readonly Line[]): number[] {
  return numbersIn(textOf(lines));
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** What is typed in one place. */
export function textsAt(place: string, lines: readonly Line[]): string[] {
  return lines.filter((line) => line.place === place).map(({ text }) => text);
}

/** Whether the first number says how many follow, as in `3 10 20 30`. A choice at a menu does not. */
export function isCounted(lines: readonly Line[]): boolean {
  const [first, ...rest] = typedNumbers(lines);
  return first === rest.length && !comesAgain(lines[0]?.place, lines);
}

export function comesAgain(prompt: string | undefined, lines: readonly Line[]): boolean {
  return prompt ? textsAt(prompt, lines).length > 1 : false;
}

/** What kinds of line were printed: `Balance: 50` and `Balance: 80` are one kind, and so are `***` and `*****`. */
export function kindsOfLine(output: string): string[] {
  const masked = output.replace(NUMBER, '#').replace(/(.{1,3}?)\1{2,}/g, '$1$1');
  return [...new Set(masked.split('\n').map((line) => line.trim()))];
}
