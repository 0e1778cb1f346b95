/** Controls, zero-width and direction marks, odd spaces, and what XML forbids. */
export const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]|[^\P{Zs} ]/gu;

/** The byte that a lone surrogate stands for, in output that was not UTF-8. */
export function strayByte(character: string): number | undefined {
  const code = character.codePointAt(0) ?? 0;
  return code >= 0xdc80 && code <= 0xdcff ? code - 0xdc00 : undefined;
}

/** A character as a transcript writes it. */
export function tagFor(character: string): string {
  if (character === '\t') return '{tab}';
  if (character === '\r') return '{cr}';
  const byte = strayByte(character);
  if (byte !== undefined) return `{byte ${byte.toString(16)}}`;
  return `{u+${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}}`;
}

/** One line that is safe in a terminal, XML or a log, whatever `text` holds. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, tagFor);
}

/** The same for a compiler's message or a stack trace, keeping its layout. */
export function visibleLines(text: string): string[] {
  return text.split(/\r?\n/).map((line) => visible(line.replaceAll('\t', '    ')));
}
