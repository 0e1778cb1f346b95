// The files of a project that are never its program.
import { posix } from 'node:path';
import { codeOf } from '../../judge/source-text';
import { isTypeScript, ownImportsOf } from './imports';
import { SYNTAX } from './traits';

type Sources = ReadonlyMap<string, string>;

const FOR_TOOLS = /\.(config|test|spec|d)\.[cm]?[jt]s$|(^|\/)\.eslintrc\.c?js$/i;
const BUILD_FOLDER = /(^|\/)(dist|build|out|output|lib|compiled)\//;
const COMPILERS_MARK = /^Object\.defineProperty\(exports, "__esModule"|^\/\/# sourceMappingURL=/m;
const READS_OR_PRINTS =
  /\bconsole\s*\.|\bstdout\s*\.\s*write|\b(prompt|question\w*|readFileSync|writeSync|println|ask[A-Z]\w*)\s*\(/;
const CALL = /(?<!\bfunction\s+)\b(?!require\b)\w+\(/;

export function isAside(name: string, sources: Sources): boolean {
  return FOR_TOOLS.test(name) || isOldBuild(name, sources);
}

/** `dist/add.js` beside `src/add.ts`, unless the TypeScript is only a starter that neither reads nor prints. */
function isOldBuild(name: string, sources: Sources): boolean {
  if (isTypeScript(name)) return false;
  const looksBuilt = BUILD_FOLDER.test(name) || COMPILERS_MARK.test(sources.get(name) ?? '');
  const mayBeItsSource = (each: string): boolean =>
    isTypeScript(each) &&
    !FOR_TOOLS.test(each) &&
    (looksBuilt || posix.parse(each).name === posix.parse(name).name);
  return [...sources.keys()].filter(mayBeItsSource).some((each) => readsOrPrints(each, sources));
}

/** By itself, or by calling what it imports. */
function readsOrPrints(name: string, sources: Sources): boolean {
  const reached = new Set([name]);
  for (const file of reached) {
    const code = codeOf(sources.get(file) ?? '', SYNTAX);
    if (READS_OR_PRINTS.test(code)) return true;
    if (CALL.test(code)) for (const other of ownImportsOf(file, sources)) reached.add(other);
  }
  return false;
}
