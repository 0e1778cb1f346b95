// Rough readings of source code, which several languages share.

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\p{L}\p{N}_$]+/gu));
}

/** The words of every line that imports something, in any language. */
export function importedWords(text: string): Set<string> {
  const lines = text.match(/^.*\b(import|include|require)\b.*$/gm) ?? [];
  return new Set(lines.join('\n').split(/[^\w-]+/));
}

/** Code without what stands within braces. */
export function topLevelOf(code: string): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    depth += Number(piece === '{') - Number(piece === '}');
    return depth > Number(piece === '{') ? '' : piece;
  });
}
