import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { BuildTools } from '../build-tools';
import type { CompilerWarning } from '../../judge/source';
import { wrongFlags } from '../compile-server';
import type { Project } from '../language';
import { codeOf } from '../../judge/source-text';
import type { Compiler } from './compiler';
import {
  buildError,
  findFurthest,
  missingNames,
  removeAdditions,
  undefinedNames,
} from './complaints';
import { dialects, isStrict, leniency } from './dialects';
import { buildHook } from './hook';
import { findClashes, SUFFIX, withOwnNames } from './own-names';
import { precompileIostream } from './precompiled-header';
import { unitsDefining } from './units';
import { LIKE_C } from '../syntax';

const WARNING = /^(?:\.\/)?(.+?):(\d+):\d+: warning: (.*) \[-W([\w-]+)[^\]]*\]$/gm;
const UNKNOWN_FLAG = /error: (unrecognized command.line option|unknown argument|invalid value).*/;
/** Only such code gets -pthread, for which many a MinGW has no library. */
const NEEDS_PTHREAD = /<(pthread\.h|threads\.h|semaphore\.h|thread|future)>|\bpthread_create\b/;
const MOST_LINK_TRIES = 20;

/** How a solution was built. */
interface Linked {
  files: string[];
  dialect: string[];
  /** The program's own names that the headers have too. */
  ownNames: string[];
  tookShortcut?: boolean;
}

interface Attempt extends Linked {
  complaint?: string | undefined;
}

interface Job {
  project: Project;
  compiler: Compiler;
  isCpp: boolean;
  mayTakeShortcut: boolean;
  /** The course's flags. */
  course: readonly string[];
  /** Where the staged files are, the sources among them, and those that the entry includes. */
  folder: string;
  texts: ReadonlyMap<string, string>;
  used: readonly string[];
}

/** The runs of the compiler on one solution. */
export class Compilation {
  readonly program: string;
  private readonly lenient: string[];
  private stagedNames = '';

  constructor(
    private readonly job: Job,
    private readonly tools: BuildTools,
  ) {
    const name = posix.parse(job.project.entry).name + (process.platform === 'win32' ? '.exe' : '');
    this.program = join(job.folder, '.built', name);
    this.lenient = isStrict(job.course) ? [] : leniency(job.isCpp);
  }

  /** Builds `program` in the first dialect that takes it. */
  async build(files: string[]): Promise<Linked> {
    const { isCpp, course, project, used, compiler } = this.job;
    const [plain, ...others] = dialects(isCpp);
    const plan = { files, dialect: plain, ownNames: [] };
    const shortcut = await this.prepareShortcut([...this.lenient, ...plain]);
    if (shortcut.length > 0) {
      // A refusal may be the shortcut's own fault, so the plain builds below decide.
      const quick = await this.link(plan, shortcut);
      if (quick.complaint === undefined) return { ...quick, tookShortcut: true };
    }

    const complaints: string[] = [];
    for (const dialect of isStrict(course) ? [plain] : [plain, ...others]) {
      const built = await this.linkWithOwnNames(await this.link({ ...plan, dialect }));
      if (built.complaint === undefined) return built;
      complaints.push(built.complaint);
    }
    const headers = used.filter((name) => !files.includes(name));
    const furthest = findFurthest(complaints, [...headers, ...files]);
    throw buildError(removeAdditions(furthest, compiler.headers), project.entry);
  }

  async warnings(linked: Linked): Promise<CompilerWarning[]> {
    const { dialect } = linked;
    const loud = this.lenient.filter((flag) => !/^-w$|return-type/.test(flag));
    const flags = [...loud, ...dialect, '-Wall', '-O1'];
    const isPlain = dialect.join() === dialects(this.job.isCpp)[0].join();
    const quick = isPlain ? await this.prepareShortcut(flags) : [];
    const { printed } = await this.compile(linked, [...flags, ...quick], ['-S']);
    return Array.from(printed.matchAll(WARNING), ([, file = '', line, text = '', name = '']) => ({
      file: posix.normalize(file),
      line: Number(line),
      name,
      text: text.replace(/[‘’]/g, "'").replaceAll(SUFFIX, ''),
    }));
  }

  private async prepareShortcut(flags: readonly string[]): Promise<string[]> {
    const { compiler, mayTakeShortcut } = this.job;
    return mayTakeShortcut ? precompileIostream(compiler, flags, this.tools) : [];
  }

  /** If the errors are about a name such as the program's own `getline`, renames it and builds again. */
  private async linkWithOwnNames(built: Attempt): Promise<Attempt> {
    const { texts, compiler, course } = this.job;
    if (built.complaint === undefined || isStrict(course)) return built;
    const clashes = await findClashes(built.complaint, texts, compiler, this.tools);
    if (clashes.every((name) => built.ownNames.includes(name))) return built;
    const next = await this.link({ ...built, ownNames: [...built.ownNames, ...clashes] });
    const meantTheLibrarys = missingNames(next.complaint ?? '').some((name) =>
      name.endsWith(SUFFIX),
    );
    return meantTheLibrarys ? built : this.linkWithOwnNames(next);
  }

  /** Builds in one dialect, adding the units that the linker turns out to need. */
  private async link(plan: Linked, quick: readonly string[] = []): Promise<Attempt> {
    const { texts, used, compiler, project } = this.job;
    const flags = [...this.lenient, ...plan.dialect, ...quick];
    const linkUnits = async (files: string[]): ReturnType<BuildTools['step']> => {
      const names = [...new Set([...used, ...files])];
      const code = names.map((name) => codeOf(texts.get(name) ?? '', LIKE_C)).join('\n');
      const libraries = NEEDS_PTHREAD.test(code) ? ['-pthread', '-lm'] : ['-lm'];
      const hook = await buildHook(code, compiler, this.tools);
      return this.compile({ ...plan, files }, flags, [hook, '-o', this.program, ...libraries]);
    };
    let { files } = plan;
    let result = await linkUnits(files);
    const tried = new Set(files);
    let broken: string | undefined;
    while (!result.isDone && tried.size < plan.files.length + MOST_LINK_TRIES) {
      const unit = undefinedNames(result.printed)
        .flatMap((name) => unitsDefining(name.replace(SUFFIX, ''), project))
        .find((name) => !tried.has(name));
      if (!unit) break;
      tried.add(unit);
      const next = await linkUnits([...files, unit]);
      const helps =
        undefinedNames(next.printed).length > 0 &&
        !/multiple definition|duplicate symbol/.test(next.printed);
      if (next.isDone || helps) {
        files = [...files, unit];
        result = next;
        broken = undefined;
      } else {
        broken ??= next.printed;
      }
    }
    return { ...plan, files, complaint: result.isDone ? undefined : (broken ?? result.printed) };
  }

  private stageOwnNames(ownNames: readonly string[]): void {
    if (ownNames.join() === this.stagedNames) return;
    for (const [name, text] of this.job.texts)
      writeFileSync(join(this.job.folder, name), withOwnNames(text, ownNames));
    this.stagedNames = ownNames.join();
  }

  /** The course's flags come last, so that they win. */
  private async compile(
    { files, ownNames }: Linked,
    flags: readonly string[],
    output: readonly string[],
  ): ReturnType<BuildTools['step']> {
    const { compiler, course, folder, used } = this.job;
    this.stageOwnNames(ownNames);
    const headerFolders = [...new Set(used.map((name) => `./${posix.dirname(name)}`))];
    const result = await this.tools.step(
      [
        compiler.path,
        '-pipe',
        ...compiler.forgiving,
        ...flags,
        ...headerFolders.flatMap((name) => ['-iquote', name, '-idirafter', name]),
        ...['-idirafter', compiler.headers],
        // The ./ keeps a file's name from being read as a flag.
        ...files.flatMap((name) => ['-x', name.endsWith('.c') ? 'c' : 'c++', `./${name}`]),
        ...['-x', 'none'],
        ...output,
        ...course,
      ],
      folder,
      compiler.readable,
    );
    const unknown = UNKNOWN_FLAG.exec(result.printed)?.[0];
    if (unknown && course.some((flag) => unknown.includes(flag))) throw wrongFlags(unknown);
    return result;
  }
}
