const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,8}'/g;

/** Java, C or C++ without its comments and strings, where a word proves nothing. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, ' ');
}

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\p{L}\p{N}_$]+/gu));
}

/** The stems of the paths that `pattern` captures. */
export function stemsNamed(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, path = '']) => path.replace(/^.*\/|\.\w+$/g, ''));
}
