const DOUBLE = String.raw`"""[^]*?(?:"""|$)|"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?`;
const SINGLE = String.raw`'''[^]*?(?:'''|$)|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?`;
const SLASHES = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;

/** Each matches a comment, or a string in its group. */
const PYTHON = new RegExp(`#.*|(${DOUBLE}|${SINGLE})`, 'g');
const JAVASCRIPT = new RegExp(`${SLASHES}|(${DOUBLE}|${SINGLE}|\`[^\`]*\`)`, 'g');
const LIKE_C = new RegExp(String.raw`${SLASHES}|(${DOUBLE}|'(?:\\.|[^'\\\n]){1,8}')`, 'g');

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

/** A string in a program's source. */
export interface Literal {
  /** Without its quotes, and with its escapes read. */
  text: string;
  file: string;
  line: number;
}

function patternFor(file: string): RegExp {
  return /\.py$/i.test(file) ? PYTHON : /js$/i.test(file) ? JAVASCRIPT : LIKE_C;
}

/**
 * Source with its comments and strings blanked, since a word there proves nothing. Offsets stay, and
 * so does the code within `f"{roll()}"` or a template.
 */
export function codeOf(text: string, file = ''): string {
  return text.replace(patternFor(file), (found, quoted: string | undefined, at: number) => {
    const isFormatted =
      quoted && /\.py$/i.test(file) && /\b(r?f|fr)$/i.test(text.slice(Math.max(at - 3, 0), at));
    const code = found.startsWith('`') ? /(\$\{[^{}'"]*\})|./g : isFormatted && /(\{[^{}'"]*\})|./g;
    return code ? found.replace(code, (_, kept = ' ') => kept as string) : blank(found);
  });
}

/** Source with only its comments blanked. Offsets stay. */
export function withoutComments(text: string, file: string): string {
  return text.replace(patternFor(file), (found, quoted?: string) => quoted ?? blank(found));
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/** A string of several lines gives one literal for each. */
export function literalsOf(source: string, file: string): Literal[] {
  const literals: Literal[] = [];
  let [line, counted] = [1, 0];
  for (const { 1: quoted, index } of source.matchAll(patternFor(file))) {
    if (quoted === undefined) continue;
    for (; counted < index; counted++) if (source[counted] === '\n') line++;
    const quote = /^("""|'''|.)/.exec(quoted)?.[0].length ?? 1;
    for (const [below, written] of quoted.slice(quote, -quote).split('\n').entries()) {
      const text = written.replace(
        /\\([ntr"'\\])/g,
        (_, letter: string) => ESCAPES[letter] ?? letter,
      );
      literals.push({ text, file, line: line + below });
    }
  }
  return literals;
}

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
