import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { lazy } from '../../support/lazy';
import { MIB } from '../../support/text-file';
import type { BuildTools } from '../build-tools';
import type { Language, Project, Runnable } from '../language';
import { codeOf, stemsNamed } from '../source-text';
import { Compilation } from './compilation';
import { findCompiler } from './compiler';
import { isStrict, withIntMain } from './dialects';
import { hasMain, INCLUDE, includedFiles } from './units';

/** A larger program is built again rather than kept. */
const MOST_KEPT_BYTES = MIB;

/** With these, a read does not reach our hook, or another thread may print as it waits. */
const BYPASSES_HOOK = /freopen|wscanf|wcin|getw|thread|\bfork\b|stdin\s*=/;

export const c: Language = {
  name: 'C, C++',
  fileName: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$/,
  mayStart: hasMain,
  usedBy(text) {
    const included = stemsNamed(text, INCLUDE);
    return (stem) => included.has(stem);
  },
  build,
};

async function build(project: Project, tools: BuildTools): Promise<Runnable> {
  const { sources, entry, compilerFlags } = project;
  const { units, used } = includedFiles(project);
  const isCpp = units.some((name) => !name.endsWith('.c'));
  const compiler = await findCompiler(isCpp, tools);
  const course = (isCpp ? compilerFlags.cpp : compilerFlags.c) ?? [];
  const files = staged(project, isStrict(course));
  const folder = project.home.folder(files).path;
  const compilation = new Compilation({ project, compiler, isCpp, course, folder, used }, tools);
  const { program } = compilation;

  const inputs = [compiler.path, entry, JSON.stringify(course), ...files.flat()];
  const link = lazy(() => compilation.build(units));
  let isFromEarlier = true;
  const { bytes, ...linked } = await tools.remember(['program', ...inputs], async () => {
    isFromEarlier = false;
    return { ...(await link()), bytes: isSmall(program) ? readFileSync(program, 'base64') : '' };
  });
  if (isFromEarlier && bytes) {
    writeFileSync(program, bytes, 'base64');
    chmodSync(program, 0o755);
  } else await link();

  const all = [...new Set([...used, ...linked.files])];
  const mentions = (words: RegExp): boolean =>
    all.some((name) => words.test(sources.get(name) ?? ''));
  const announces = compiler.isHooked && !mentions(BYPASSES_HOOK);
  return {
    command: () => [program],
    readable: [...compiler.readable, folder],
    used: all,
    announces,
    // A sanitizer reserves far more than it uses.
    ...(course.some((flag) => flag.startsWith('-fsanitize')) && { memoryOverhead: Infinity }),
    warnings: () => tools.remember(['warnings', ...inputs], () => compilation.warnings(linked)),
  };
}

function isSmall(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= MOST_KEPT_BYTES;
}

/** The files as the compiler gets them. */
function staged(
  { files, sources, entry, provided }: Project,
  strict: boolean,
): [string, string | Buffer][] {
  const changed = [...sources].map(([name, text]): [string, string] => {
    if (name === entry) return [name, strict ? text : withIntMain(text, codeOf(text))];
    // Under a driver, the student's own main steps aside.
    const stepsAside = provided.has(entry) && hasMain(text);
    return [name, stepsAside ? text.replace(/\bmain(?=\s*\()/g, 'students_main') : text];
  });
  return [...new Map([...files, ...changed, ['.built/', '']])];
}
