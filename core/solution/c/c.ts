import { join, posix } from 'node:path';
import type { BuildTools } from '../build-tools';
import type { CompilerWarning } from '../built-program';
import { wrongFlags } from '../compile-server';
import { BuildError, type Language, type Project, type Runnable } from '../language';
import { codeOf, stemsNamed } from '../source-text';
import { findCompiler } from './compiler';
import { dialects, isStrict, leniency, withIntMain } from './dialects';
import { shortcuts } from './shortcuts';
import { hasMain, INCLUDE, includedFiles, undefinedNames, unitsDefining } from './units';

const UNLINKED =
  'A function is used but never defined. Check its spelling, and if it is in another file, hand that in too.';
const WARNING = /^(?:\.\/)?(.+?):(\d+):\d+: warning: (.*) \[-W([\w-]+)[^\]]*\]$/gm;
const UNKNOWN_FLAG = /error: (unrecognized command.line option|unknown argument|invalid value).*/;
const MOST_LINK_TRIES = 20;

/** With these, a read does not reach our hook, or another thread may print as it waits. */
const BYPASSES_HOOK = /freopen|wscanf|wcin|getw|thread|\bfork\b|stdin\s*=/;
/** With these, a program could tell that its next lines are already there. */
const LOOKS_AHEAD =
  /\b(p?select|\w?poll\w*|_?kbhit|ioctl|fcntl|in_avail|readsome|system|popen|exec[lv]\w*|fdopen|readv|dup2?|syscall)\s*\(|\/dev\/|\/proc\//;

export const c: Language = {
  name: 'C, C++',
  fileName: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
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
  const strict = isStrict(course);
  const folder = project.home.folder(staged(project, strict)).path;
  const program = join(
    folder,
    '.built',
    posix.parse(entry).name + (process.platform === 'win32' ? '.exe' : ''),
  );
  const headerFolders = [...new Set(used.map((name) => `./${posix.dirname(name)}`))];

  /** Returns the complaint, if there is one. The course's flags come last, so that they win. */
  async function compile(
    flags: readonly string[],
    files: readonly string[],
    output = [compiler.hook, '-o', program, '-lm'],
  ): Promise<{ isDone: boolean; printed: string }> {
    const result = await tools.step(
      [
        ...[compiler.path, '-pipe', '-pthread', ...compiler.forgiving, ...flags],
        ...headerFolders.flatMap((name) => ['-iquote', name, '-idirafter', name]),
        ...['-idirafter', compiler.headers],
        // The ./ keeps a file's name from being read as a flag.
        ...files.flatMap((name) => ['-x', name.endsWith('.c') ? 'c' : 'c++', `./${name}`]),
        ...['-x', 'none', ...output, ...course],
      ],
      folder,
      compiler.readable,
    );
    const unknown = UNKNOWN_FLAG.exec(result.printed)?.[0];
    if (unknown && course.some((flag) => unknown.includes(flag))) throw wrongFlags(unknown);
    return result;
  }

  /** Builds in one dialect, adding the units that the linker turns out to need. */
  async function link(flags: readonly string[]): Promise<{ files: string[]; complaint?: string }> {
    let files = units;
    let result = await compile(flags, files);
    const tried = new Set(files);
    let broken: string | undefined;
    while (!result.isDone && tried.size < units.length + MOST_LINK_TRIES) {
      const unit = undefinedNames(result.printed)
        .flatMap((name) => unitsDefining(name, project))
        .find((name) => !tried.has(name));
      if (!unit) break;
      tried.add(unit);
      const next = await compile(flags, [...files, unit]);
      const helps =
        undefinedNames(next.printed).length > 0 &&
        !/multiple definition|duplicate symbol/.test(next.printed);
      if (next.isDone || helps) [files, result, broken] = [[...files, unit], next, undefined];
      else broken ??= next.printed;
    }
    return { files, ...(!result.isDone && { complaint: broken ?? result.printed }) };
  }

  const lenient = strict ? [] : leniency(isCpp);
  const [plain, ...others] = dialects(isCpp);
  const quickWith = async (flags: readonly string[]): Promise<string[]> =>
    isCpp && course.length === 0 ? shortcuts(compiler, flags, tools) : [];
  const quick = await quickWith([...lenient, ...plain]);
  let dialect = plain;
  let built = await link([...lenient, ...plain, ...quick]);
  // Only a plain build may fail a solution.
  if (built.complaint !== undefined && quick.length > 0) built = await link([...lenient, ...plain]);
  const { complaint } = built;
  for (const other of strict ? [] : others) {
    if (built.complaint !== undefined) built = await link([...lenient, ...(dialect = other)]);
  }
  if (complaint !== undefined && built.complaint !== undefined) {
    const shown = complaint.replace(/^\.\/|^.*note: unrecognized command.*\n/gm, '');
    throw new BuildError(shown, undefinedNames(shown).length > 0 ? UNLINKED : undefined);
  }

  const all = [...new Set([...used, ...built.files])];
  const mentions = (words: RegExp): boolean =>
    all.some((name) => words.test(sources.get(name) ?? ''));
  const announces = compiler.isHooked && !mentions(BYPASSES_HOOK);
  return {
    command: () => [program],
    readable: [...compiler.readable, folder],
    used: all,
    announces,
    takesLinesAhead: announces && process.platform !== 'win32' && !mentions(LOOKS_AHEAD),
    // A sanitizer reserves far more than it uses.
    ...(course.some((flag) => flag.startsWith('-fsanitize')) && { memoryOverhead: Infinity }),
    async warnings() {
      const loud = lenient.filter((flag) => !/^-w$|return-type/.test(flag));
      const flags = [...loud, ...dialect, '-Wall', '-O1'];
      const quickly = dialect === plain ? await quickWith(flags) : [];
      return warningsIn((await compile([...flags, ...quickly], built.files, ['-S'])).printed);
    },
  };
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

function warningsIn(printed: string): CompilerWarning[] {
  return Array.from(printed.matchAll(WARNING), ([, file = '', line, text = '', name = '']) => ({
    file: posix.normalize(file),
    line: Number(line),
    name,
    text: text.replace(/[‘’]/g, "'"),
  }));
}
