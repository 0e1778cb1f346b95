export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** The first few of a list, and how many more there are. */
export function someOf(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return rest > 1 ? `${items.slice(0, most).join(', ')} and ${rest} more` : items.join(', ');
}

/** The line `Excused: Ann; Bo`, or no line for no items. */
export function listed(what: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${what}: ${items.join('; ')}`] : [];
}

/** Orders `case-2` before `case-10`, and alike on every machine. */
export function naturalOrder(a: string, b: string): number {
  const key = (text: string): string =>
    text.toLowerCase().replace(/\d+/g, (n) => n.padStart(12, '0'));
  const order = (x: string, y: string): number => Number(x > y) - Number(x < y);
  return order(key(a), key(b)) || order(a, b);
}

/** Without the `characters` at the end. A regular expression would take quadratic time. */
export function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
