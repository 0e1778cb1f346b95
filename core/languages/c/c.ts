import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { lazy } from '../../support/lazy';
import { MIB } from '../../support/sizes';
import type { BuildTools } from '../build-tools';
import type { Language, Project, Runnable } from '../language';
import { codeOf } from '../../judge/source-text';
import { Compilation } from './compilation';
import { findCompiler } from './compiler';
import { isStrict, withIntMain } from './dialects';
import { withOwnNames } from './own-names';
import { hasMain, includedFiles, includesOf, definesOneOf } from './units';
import { TRAITS } from './traits';
import { LIKE_C } from '../syntax';
import SAMPLE from './machine.c?raw';

/** A larger program is built again rather than kept. */
const MOST_KEPT_BYTES = MIB;

export const c: Language = {
  name: 'C, C++',
  traits: TRAITS,
  compilers: ['c', 'cpp'],
  fileName: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$/,
  mayStart: hasMain,
  readsInput: /\bcin\b|scanf|getchar|stdin/,
  completes: definesOneOf,
  compiledEndings: { exe: '.c or .cpp' },
  sampleFor: (entry) => ({
    file: entry.endsWith('.c') ? 'machine.c' : 'machine.cpp',
    text: SAMPLE,
  }),
  usedBy(text) {
    const included = includesOf(text).map(({ name }) => name);
    return (stem) => included.includes(stem.toLowerCase());
  },
  build,
};

async function build(project: Project, tools: BuildTools): Promise<Runnable> {
  const { entry, compilerFlags } = project;
  const { units, used } = includedFiles(project);
  const isCpp = units.some((name) => !name.endsWith('.c'));
  const compiler = await findCompiler(isCpp, tools);
  const course = (isCpp ? compilerFlags.cpp : compilerFlags.c) ?? [];
  const texts = staged(project, isStrict(course));
  const files = [...new Map([...project.files, ...texts, ['.built/', '']])];
  const folder = project.home.folder(files).path;
  const job = { project, compiler, isCpp, course, folder, texts, used };
  const compilation = new Compilation(job, tools);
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

  return {
    command: () => [program],
    readable: [...compiler.readable, folder],
    used: [...new Set([...used, ...linked.files])],
    announces: true,
    // A sanitizer reserves far more than it uses.
    ...(course.some((flag) => flag.startsWith('-fsanitize')) && { memoryOverhead: Infinity }),
    warnings: () => tools.remember(['warnings', ...inputs], () => compilation.warnings(linked)),
  };
}

function isSmall(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= MOST_KEPT_BYTES;
}

/** The sources as the compiler gets them. */
function staged({ sources, entry, provided }: Project, strict: boolean): Map<string, string> {
  const changed = [...sources].map(([name, text]): [string, string] => {
    if (name === entry) return [name, strict ? text : withIntMain(text, codeOf(text, LIKE_C))];
    // Under a driver, the student's own main steps aside.
    const stepsAside = provided.has(entry) && hasMain(text);
    return [name, stepsAside ? withOwnNames(text, ['main']) : text];
  });
  return new Map(changed);
}
