import type { Syntax } from './traits';

type Template = NonNullable<Syntax['template']>;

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
  return template
    ? codeAmongTemplates(text, commentOrString, template)
    : text.replace(commentOrString, blank);
}

/** A template that has begun. `depth` counts the open brackets of the code in its hole. */
interface OpenTemplate {
  quote: string;
  depth: number;
}

/** Templates nest, as in `${ok ? `yes` : `no`}`, which no one pattern can follow. */
function codeAmongTemplates(text: string, commentOrString: RegExp, template: Template): string {
  const atTop = new RegExp(commentOrString);
  const inHole = new RegExp(String.raw`${commentOrString.source}|[()[\]{}:]`, 'g');
  const open: OpenTemplate[] = [];
  let code = '';
  for (;;) {
    const inner = open.at(-1);
    const pattern = inner ? inHole : atTop;
    pattern.lastIndex = code.length;
    const match = pattern.exec(text);
    if (!match) return code + text.slice(code.length);
    const { 0: found, index } = match;
    code += text.slice(code.length, index);

    template.opening.lastIndex = index;
    const startsTemplate = template.opening.test(text);
    const endsHole =
      inner?.depth === 0 && (found === '}' || (found === ':' && template.hasFormats));
    if (startsTemplate || endsHole) {
      if (startsTemplate) open.push({ quote: quoteOf(found), depth: 0 });
      const { quote } = open.at(-1) as OpenTemplate;
      const from = index + (startsTemplate ? quote.length : 1);
      const { end, isClosed } = endOfText(text, from, quote, template);
      if (isClosed) open.pop();
      code += blank(text.slice(index, end));
    } else if (inner && /^[()[\]{}:]$/.test(found)) {
      inner.depth += Number('([{'.includes(found)) - Number(')]}'.includes(found));
      code += found;
    } else code += blank(found);
  }
}

/** Where a template's text ends: after its closing quote, or where the code of a hole starts. */
function endOfText(
  text: string,
  from: number,
  quote: string,
  { hole }: Template,
): { end: number; isClosed: boolean } {
  for (let at = from; at < text.length; at++) {
    if (text.startsWith(quote, at)) return { end: at + quote.length, isClosed: true };
    const isEscape = text[at] === '\\' && text[at + 1] !== '{';
    if (isEscape || text.startsWith(hole + hole, at)) at++;
    else if (text.startsWith(hole, at)) return { end: at + hole.length, isClosed: false };
  }
  return { end: text.length, isClosed: true };
}

function quoteOf(quoted: string): string {
  return /^("""|'''|.)/.exec(quoted)?.[0] ?? '';
}

/** The line of each match that starts in code, or at the quote of a string that follows code. */
export function* linesMatching(pattern: RegExp, text: string, syntax: Syntax): Generator<number> {
  let code: string | undefined;
  for (const { index, 0: found } of text.matchAll(new RegExp(pattern, 'g'))) {
    code ??= codeOf(text, syntax);
    const before = code.slice(code.lastIndexOf('\n', index) + 1, index);
    const isString = /^["']/.test(found) && before.trim() !== '';
    if (code[index] !== ' ' || isString) yield lineNumberAt(text, index);
  }
}

/** From 1. */
export function lineNumberAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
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
    const quote = quoteOf(quoted).length;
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
