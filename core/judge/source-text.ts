import type { Syntax } from './traits';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

/** A string in a program's source. */
export interface Literal {
  /** Without its quotes, and with its escapes read. */
  text: string;
  file: string;
  line: number;
}

/**
 * Source with its comments and strings blanked, since a word there proves nothing. Offsets stay, and
 * so does the code within `f"{roll()}"` or a template.
 */
export function codeOf(text: string, { commentOrString, template }: Syntax): string {
  return text.replace(commentOrString, (found, _quoted: unknown, at: number) => {
    if (!template) return blank(found);
    template.opening.lastIndex = at;
    if (!template.opening.test(text)) return blank(found);
    const codeOrCharacter = new RegExp(`(${template.code.source})|.`, 'g');
    return found.replace(codeOrCharacter, (_, code?: string) => code ?? ' ');
  });
}

/** Source with only its comments blanked. Offsets stay. */
export function withoutComments(text: string, { commentOrString }: Syntax): string {
  return text.replace(commentOrString, (found, quoted?: string) => quoted ?? blank(found));
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/** A string of several lines gives one literal for each. */
export function literalsOf(source: string, file: string, syntax: Syntax): Literal[] {
  const literals: Literal[] = [];
  let line = 1;
  let counted = 0;
  for (const { 1: quoted, index } of source.matchAll(syntax.commentOrString)) {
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
