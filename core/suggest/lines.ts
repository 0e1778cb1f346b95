/** A typed line, without its newline. */
export interface Line {
  /** Where it is typed: the prompt with its numbers masked, or else as in `line 2`. */
  place: string;
  text: string;
}

/** The minus of `3-4` is no sign. */
export const NUMBER = /(?:(?<![\w.])-)?\d+(?:\.\d+)?/g;

export function numbersIn(...texts: string[]): number[] {
  return (texts.join('\n').match(NUMBER) ?? []).map(Number);
}

export function typedNumbers(lines: readonly Line[]): number[] {
  return numbersIn(textsOf(lines).join('\n'));
}

export function textsOf(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text);
}

/** Whether the first number says how many follow, as in `3 10 20 30`. */
export function isCounted(lines: readonly Line[]): boolean {
  const [first, ...rest] = typedNumbers(lines);
  return first === rest.length;
}

/** What kinds of line were printed: `Balance: 50` and `Balance: 80` are one kind, and so are `***` and `*****`. */
export function kindsOfLine(output: string): string[] {
  const masked = output.replace(NUMBER, '#').replace(/(.{1,3}?)\1{2,}/g, '$1$1');
  return [...new Set(masked.split('\n').map((line) => line.trim()))];
}
