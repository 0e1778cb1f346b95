import { join, posix } from 'node:path';
import type { BuildTools } from '../build-tools';
import type { CompilerWarning } from '../built-program';
import { wrongFlags } from '../compile-server';
import { BuildError, type Project } from '../language';
import type { Compiler } from './compiler';
import { dialects, isStrict, leniency } from './dialects';
import { shortcuts } from './shortcuts';
import { undefinedNames, unitsDefining } from './units';

const UNLINKED =
  'A function is used but never defined. Check its spelling, and if it is in another file, hand that in too.';
const WARNING = /^(?:\.\/)?(.+?):(\d+):\d+: warning: (.*) \[-W([\w-]+)[^\]]*\]$/gm;
const UNKNOWN_FLAG = /error: (unrecognized command.line option|unknown argument|invalid value).*/;
const MOST_LINK_TRIES = 20;

/** How a solution was built. */
export interface Linked {
  files: string[];
  dialect: string[];
}

interface Job {
  project: Project;
  compiler: Compiler;
  isCpp: boolean;
  /** The course's flags. */
  course: readonly string[];
  /** Where the staged files are, and those of them that the entry includes. */
  folder: string;
  used: readonly string[];
}

/** The runs of the compiler on one solution. */
export class Compilation {
  readonly program: string;
  private readonly lenient: string[];

  constructor(
    private readonly job: Job,
    private readonly tools: BuildTools,
  ) {
    const name = posix.parse(job.project.entry).name + (process.platform === 'win32' ? '.exe' : '');
    this.program = join(job.folder, '.built', name);
    this.lenient = isStrict(job.course) ? [] : leniency(job.isCpp);
  }

  /** Builds `program` in the first dialect that takes it. Throws the plain one's complaint. */
  async build(units: string[]): Promise<Linked> {
    const [plain, ...others] = dialects(this.job.isCpp);
    const flags = [...this.lenient, ...plain];
    const quick = await this.quickWith(flags);
    let built = await this.link(units, [...flags, ...quick]);
    // Only a plain build may fail a solution.
    if (built.complaint !== undefined && quick.length > 0) built = await this.link(units, flags);
    if (built.complaint === undefined) return { files: built.files, dialect: plain };

    for (const dialect of isStrict(this.job.course) ? [] : others) {
      const { files, complaint } = await this.link(units, [...this.lenient, ...dialect]);
      if (complaint === undefined) return { files, dialect };
    }
    const shown = built.complaint.replace(
      /^\.\/|^(At \w+ (level|scope):\n)?.*note: unrecognized command.*\n/gm,
      '',
    );
    if (undefinedNames(shown).some((name) => /^(Win)?main$/i.test(name)))
      throw new BuildError(
        '',
        `${this.job.project.entry} has no main function. Add: int main(void)`,
      );
    throw new BuildError(shown, undefinedNames(shown).length > 0 ? UNLINKED : undefined);
  }

  async warnings({ files, dialect }: Linked): Promise<CompilerWarning[]> {
    const loud = this.lenient.filter((flag) => !/^-w$|return-type/.test(flag));
    const flags = [...loud, ...dialect, '-Wall', '-O1'];
    const isPlain = dialect.join() === dialects(this.job.isCpp)[0].join();
    const quick = isPlain ? await this.quickWith(flags) : [];
    const { printed } = await this.compile([...flags, ...quick], files, ['-S']);
    return Array.from(printed.matchAll(WARNING), ([, file = '', line, text = '', name = '']) => ({
      file: posix.normalize(file),
      line: Number(line),
      name,
      text: text.replace(/[‘’]/g, "'"),
    }));
  }

  private async quickWith(flags: readonly string[]): Promise<string[]> {
    const { isCpp, course, compiler } = this.job;
    return isCpp && course.length === 0 ? shortcuts(compiler, flags, this.tools) : [];
  }

  /** Builds in one dialect, adding the units that the linker turns out to need. */
  private async link(
    units: string[],
    flags: readonly string[],
  ): Promise<{ files: string[]; complaint?: string }> {
    let files = units;
    let result = await this.compile(flags, files);
    const tried = new Set(files);
    let broken: string | undefined;
    while (!result.isDone && tried.size < units.length + MOST_LINK_TRIES) {
      const unit = undefinedNames(result.printed)
        .flatMap((name) => unitsDefining(name, this.job.project))
        .find((name) => !tried.has(name));
      if (!unit) break;
      tried.add(unit);
      const next = await this.compile(flags, [...files, unit]);
      const helps =
        undefinedNames(next.printed).length > 0 &&
        !/multiple definition|duplicate symbol/.test(next.printed);
      if (next.isDone || helps) [files, result, broken] = [[...files, unit], next, undefined];
      else broken ??= next.printed;
    }
    return { files, ...(!result.isDone && { complaint: broken ?? result.printed }) };
  }

  /** The course's flags come last, so that they win. */
  private async compile(
    flags: readonly string[],
    files: readonly string[],
    output = [this.job.compiler.hook, '-o', this.program, '-lm'],
  ): Promise<{ isDone: boolean; printed: string }> {
    const { compiler, course, folder, used } = this.job;
    const headerFolders = [...new Set(used.map((name) => `./${posix.dirname(name)}`))];
    const result = await this.tools.step(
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
}
