// Java 25 takes a file of bare methods, and has a class IO. These make both work on any JDK.
import { posix } from 'node:path';
import { codeOf } from '../../judge/source-text';
import { topLevelOf } from '../code-words';
import { LIKE_C } from '../syntax';

const IMPORTS = 'util util.function util.stream util.regex io math text time nio.file'
  .split(' ')
  .map((name) => `import java.${name}.*;`)
  .join(' ');

const IO = `final class IO {
  static void print(Object value) { System.out.print(value); }
  static void println(Object value) { System.out.println(value); }
  static void println() { System.out.println(); }
  static String readln(String prompt) { print(prompt); return readln(); }
  static String readln() { return System.console().readLine(); }
}`;

/** The sources as an older javac takes them, or undefined if they need nothing. Line numbers stay. */
export function forOlderJava(
  sources: readonly (readonly [string, string])[],
): [string, string][] | undefined {
  const [name = '', text = ''] = sources[0] ?? [];
  const code = codeOf(text, LIKE_C);
  const isCompact = /\bvoid\s+main\s*\(/.test(topLevelOf(code));
  const usesIo = sources.some(([, each]) => /\bIO\.(print|readln)/.test(codeOf(each, LIKE_C)));
  if (!isCompact && !usesIo) return undefined;

  const bodyAt = /^(\s*import\b[^;]*;)*/.exec(code)?.[0].length ?? 0;
  const imports = text.slice(0, bodyAt).replace(/import\s+module[^;\n]*;/g, '');
  const className = posix.parse(name).name.replace(/\W|^(?=\d)/g, '_');
  const wrapped = `${imports}${IMPORTS} final class ${className} {${text.slice(bodyAt)}\n}`;
  const home = /\bpackage\s[^;]+;/.exec(code)?.[0] ?? '';
  return [
    [name, isCompact ? wrapped : text],
    ...sources.slice(1).map(([other, each]): [string, string] => [other, each]),
    ...(usesIo ? [['IO.java', home + IO] as [string, string]] : []),
  ];
}
