import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { lazy } from '../../support/lazy';
import { MIB } from '../../support/sizes';
import type { BuildTools } from '../build-tools';
import type { Language, Project, Runnable } from '../language';
import { codeOf } from '../../judge/source-text';
import { Compilation } from './compilation';
import { findCompiler, stampCompilers } from './compiler';
import { isStrict, withIntMain } from './dialects';
import { withOwnNames } from './own-names';
import { hasMain, findIncludedFiles, includesOf, definesOneOf } from './units';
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
  stamp: (_, tools) => stampCompilers(tools),
  build: (project, tools) => build(project, tools, tools.fresh ? 'plain' : 'quick'),
};

async function build(
  project: Project,
  tools: BuildTools,
  way: 'quick' | 'plain',
): Promise<Runnable> {
  const { entry, compilerFlags } = project;
  const { units, used } = findIncludedFiles(project);
  const isCpp = units.some((name) => !name.endsWith('.c'));
  const compiler = await findCompiler(isCpp, tools);
  const course = (isCpp ? compilerFlags.cpp : compilerFlags.c) ?? [];
  const texts = stageSources(project, isStrict(course));
  const given = [...project.files].filter(([name]) => !name.startsWith('.built/'));
  const files = [...new Map([...given, ...texts, ['.built/', '']])];
  const folder = project.home.folder(files).path;
  const mayTakeShortcut = way === 'quick' && isCpp && course.length === 0;
  const job = { project, compiler, isCpp, mayTakeShortcut, course, folder, texts, used };
  const compilation = new Compilation(job, tools);
  const { program } = compilation;

  const inputs = [
    stampCompilers(tools),
    compiler.path,
    entry,
    JSON.stringify(course),
    ...files.flat(),
  ];
  const link = lazy(() => compilation.build(units));
  const { bytes, ...remembered } = await tools.remember(
    [`${way} program`, ...inputs],
    async () => ({
      ...(await link()),
      bytes: isSmall(program) ? readFileSync(program, 'base64') : '',
    }),
  );
  const linked = bytes ? remembered : await link();
  if (bytes && !existsSync(program)) {
    writeFileSync(program, bytes, 'base64');
    chmodSync(program, 0o755);
  }

  return {
    command: () => [program],
    readable: [...compiler.readable, folder],
    used: [...new Set([...used, ...linked.files])],
    announces: true,
    // A sanitizer reserves far more than it uses.
    ...(course.some((flag) => flag.startsWith('-fsanitize')) && { memoryOverhead: Infinity }),
    warnings: () => tools.remember(['warnings', ...inputs], () => compilation.warnings(linked)),
    buildPlainly: linked.tookShortcut ? () => build(project, tools, 'plain') : undefined,
  };
}

function isSmall(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= MOST_KEPT_BYTES;
}

/** The sources as the compiler gets them. */
function stageSources({ sources, entry, provided }: Project, strict: boolean): Map<string, string> {
  const changed = [...sources].map(([name, text]): [string, string] => {
    if (name === entry) return [name, strict ? text : withIntMain(text, codeOf(text, LIKE_C))];
    // Under a driver, the student's own main steps aside.
    const stepsAside = provided.has(entry) && hasMain(text);
    return [name, stepsAside ? withOwnNames(text, ['main']) : text];
  });
  return new Map(changed);
}
