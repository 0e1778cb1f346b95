/** A command line that a POSIX shell reads back as exactly these words. */
export function shellQuote(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

/** A command line for both cmd.exe and PowerShell, which drops a bare -- and splits at a comma. */
export function windowsQuote(words: readonly string[]): string {
  const isPlain = (word: string): boolean =>
    /^[\w:./\\-]+$/.test(word) && !/^-(-$|[^-])/.test(word);
  const quoted = (word: string): string => `"${word.replace(/(\\*)("|$)/g, '$1$1$2$2')}"`;
  return words.map((word) => (isPlain(word) ? word : quoted(word))).join(' ');
}
