// Java 25 takes a file of bare methods and `import module`, and has a class IO. These make all
// three work on an older JDK. What they add to a source stands between two marks, on a line that is
// there already, so that line numbers stay and a message can be rid of it.
import { posix } from 'node:path';
import { codeOf } from '../../judge/source-text';
import { topLevelOf } from '../code-words';
import type { Sources } from '../compile-server';
import { LIKE_C } from '../syntax';
import IO from './IO.java?raw';

const ADDED = /\/\*<goldenrun\*\/.*?\/\*goldenrun>\*\//g;
const HEAD = /^(\s*(package|import)\b[^;]*;)*/;
const MODULE_IMPORT = /\bimport[ \t]+module[ \t]+([\w.]+)[ \t]*;/g;
/** Ours has a name of the same length, so no column moves. */
const JDKS_IO = /\bjava\.lang\.IO\b/g;
const OWN_IO = /\b(class|interface|enum|record)\s+IO\b|\bimport\s+(?!java\.lang\.)[\w.]+\.IO\s*;/;

/** Whether javac takes all this by itself. Java 23 and 24 have it as a preview. */
export function takesCompactSource(javaVersion: number, flags: readonly string[]): boolean {
  if (flags.includes('--enable-preview')) return javaVersion >= 23;
  return javaVersion >= 25 && !flags.some((flag) => /^--?(release|source)/.test(flag));
}

/** The sources as an older javac takes them. The first starts the program. */
export function adaptForOlderJava(sources: Sources, isIoProvided: boolean): Sources {
  const codes = sources.map(([, text]) => codeOf(text, LIKE_C));
  const needsIo =
    !isIoProvided &&
    codes.some((code) => /\bIO\s*(\.|::)/.test(code)) &&
    !codes.some((code) => OWN_IO.test(code));

  const adapted = sources.map(([name, text], index) => {
    const code = codes[index] ?? '';
    const isCompact = index === 0 && /\bvoid\s+main\s*\(/.test(topLevelOf(code));
    const modules = Array.from(code.matchAll(MODULE_IMPORT), ([, module]) => module);
    // CompileServer.java puts an import of each of the module's packages in place of this comment.
    let opening = [...modules, ...(isCompact ? ['java.base'] : [])]
      .map((module) => `/*goldenrun module ${module}*/`)
      .join('');
    if (needsIo) opening += 'import goldenrun.IO;';
    if (isCompact) opening += `final class ${classNameOf(name)} {`;

    let own = replaceInCode(text, code, MODULE_IMPORT, (found) => ' '.repeat(found.length));
    if (needsIo) own = replaceInCode(own, code, JDKS_IO, () => 'goldenrun.IO');
    if (isCompact) own = insert(own, code.trimEnd().length, '}');
    if (opening) own = insert(own, HEAD.exec(code)?.[0].length ?? 0, opening);
    return [name, own] as const;
  });
  return needsIo ? [...adapted, ['IO.java', IO]] : adapted;
}

/** javac's messages about the student's own text. Each quotes a line, with a caret below it. */
export function removeAdditions(messages: string): string {
  return messages
    .replaceAll('goldenrun.IO', 'java.lang.IO')
    .replace(/^(.*)(\r?\n)( *)\^/gm, (_, line: string, newline: string, indent: string) => {
      let column = indent.length;
      for (const { 0: added, index } of line.matchAll(ADDED)) {
        if (index < indent.length) column -= Math.min(added.length, indent.length - index);
      }
      return `${line.replace(ADDED, '')}${newline}${' '.repeat(column)}^`;
    });
}

function classNameOf(file: string): string {
  return posix.parse(file).name.replace(/\W|^(?=\d)/g, '_');
}

function insert(text: string, at: number, added: string): string {
  return `${text.slice(0, at)}/*<goldenrun*/${added}/*goldenrun>*/${text.slice(at)}`;
}

/** Leaves comments and strings alone, which are blank in `code`. */
function replaceInCode(
  text: string,
  code: string,
  pattern: RegExp,
  replace: (found: string) => string,
): string {
  return text.replace(pattern, (found, ...rest) => {
    const at = rest.find((each) => typeof each === 'number');
    return code.startsWith(found, at) ? replace(found) : found;
  });
}
