import { codeOf } from '../../judge/source-text';
import { attempt } from '../../support/attempt';
import { SYNTAX } from './traits';

/** `%%time` runs its cell as Python. Any other, such as `%%bash`, makes the cell something else. */
const OTHER_CELL = /^\s*%%(?!time|capture|prun)/;
/** Jupyter also takes `files = !ls`, `len?` and a bare `pip install`. */
const MAGIC_LINE = /^([ \t]*)([%!?]|\w+ *= *[%!]|pip3? +install\b|[\w.]+\?+\s*$)/;
/** What follows it is Python, and is run once. */
const TIMED = /^([ \t]*)%time +/gm;

interface Notebook {
  cells: { cell_type: string; source?: string | string[] }[];
  metadata?: { kernelspec?: { language?: string } };
}

/** The code cells in order, as one script. Undefined unless this is a notebook in Python. */
export function scriptOfNotebook(json: string): string | undefined {
  return attempt(() => {
    const { cells, metadata } = JSON.parse(json) as Notebook;
    if (!/python/i.test(metadata?.kernelspec?.language ?? 'python')) return undefined;
    return cells
      .filter(({ cell_type }) => cell_type === 'code')
      .map(({ source = '' }) => [source].flat().join('').replace(/\r\n?/g, '\n'))
      .filter((cell) => cell.trim() !== '' && !OTHER_CELL.test(cell))
      .map((cell) => `${dropMagics(dropIndent(cell).replace(TIMED, '$1')).trimEnd()}\n`)
      .join('');
  });
}

/** Jupyter forgives a cell that starts with an indented line. */
function dropIndent(cell: string): string {
  const [, indent = ''] = /^(?:[ \t]*\n)*([ \t]*)/.exec(cell) ?? [];
  return indent ? cell.replace(new RegExp(`^${indent}`, 'gm'), '') : cell;
}

/** `!pip install` goes, but not the `% 2` that continues an expression, nor a line of a string. */
function dropMagics(cell: string): string {
  const code = codeOf(cell, SYNTAX).split('\n');
  let openBrackets = 0;
  let isInMagic = false;
  const lines = cell.split('\n').map((line, index) => {
    if (isInMagic) {
      isInMagic = line.endsWith('\\');
      return '';
    }
    const own = code[index] ?? '';
    const isContinued = openBrackets > 0 || code[index - 1]?.endsWith('\\');
    const indent = isContinued ? undefined : MAGIC_LINE.exec(own)?.[1];
    if (indent !== undefined && MAGIC_LINE.test(line)) {
      isInMagic = line.endsWith('\\');
      // A block may hold nothing else.
      return indent && `${indent}pass`;
    }
    openBrackets += own.split(/[([{]/).length - own.split(/[)\]}]/).length;
    return line;
  });
  return lines.join('\n');
}
