// The files of a project that are never its program.
import { posix } from 'node:path';
import { codeOf } from '../../judge/source-text';
import { isTypeScript } from './imports';
import { SYNTAX } from './traits';

const FOR_TOOLS = /\.(config|test|spec|d)\.[cm]?[jt]s$|(^|\/)\.eslintrc\.c?js$/i;
const BUILD_FOLDER = /(^|\/)(dist|build|out)\//;
const READS_OR_PRINTS =
  /\bconsole\s*\.|\bstd(in|out)\b|\b(prompt|question\w*|createInterface|readFileSync|writeSync)\s*\(/;

export function isAside(name: string, sources: ReadonlyMap<string, string>): boolean {
  return FOR_TOOLS.test(name) || isOldBuild(name, sources);
}

/** `dist/add.js` beside `src/add.ts`, unless the TypeScript is only a starter that neither reads nor prints. */
function isOldBuild(name: string, sources: ReadonlyMap<string, string>): boolean {
  if (isTypeScript(name)) return false;
  const typed = [...sources.keys()].filter((each) => isTypeScript(each) && !FOR_TOOLS.test(each));
  const readsOrPrints = (each: string): boolean =>
    READS_OR_PRINTS.test(codeOf(sources.get(each) ?? '', SYNTAX));
  if (BUILD_FOLDER.test(name)) return typed.some(readsOrPrints);
  // A main.ts may only call what another file does, and then so does its build.
  const isItsSource = (each: string): boolean =>
    posix.parse(each).name === posix.parse(name).name &&
    (readsOrPrints(each) || (!readsOrPrints(name) && typed.some(readsOrPrints)));
  return typed.some(isItsSource);
}
