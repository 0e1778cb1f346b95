/** Plants a fault in `source`. Throws rather than leave the source correct. */
export function replaceOnce(source: string, text: string, replacement: string): string {
  const parts = source.split(text);
  if (parts.length !== 2) throw new Error(`"${text}" occurs ${parts.length - 1} times, not once.`);
  return parts.join(replacement);
}
