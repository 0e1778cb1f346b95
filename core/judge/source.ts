import { linesMatching, literalsOf, type Literal } from './source-text';
import type { Traits } from './traits';

/** The student's own files that make up the program. A command, which we did not build, has none. */
export interface Source {
  files: ReadonlyMap<string, string>;
  literals: readonly Literal[];
  /** Where it uses a generator that a seed does not reach. */
  unseeded?: { name: string; file: string; line: number } | undefined;
  /** Every file that came with them, as it was saved. */
  handedIn: ReadonlyMap<string, Uint8Array>;
  traits: Traits;
}

export interface CompilerWarning {
  file: string;
  line: number;
  /** As in `-Wuninitialized`. */
  name: string;
  text: string;
}

/** The one result for a solution that cannot be run. */
export interface FailedBuild {
  hint: string;
  /** The compiler's message. */
  detail?: string;
}

export function sourceOf(
  files: ReadonlyMap<string, string>,
  traits: Traits,
  handedIn: Source['handedIn'] = new Map(),
): Source {
  const literals = [...files].flatMap(([file, text]) => literalsOf(text, file, traits.syntax));
  return { files, literals, unseeded: findUnseeded(files, traits), handedIn, traits };
}

function findUnseeded(files: Source['files'], { syntax, unseeded }: Traits): Source['unseeded'] {
  for (const [file, text] of files) {
    for (const [name, pattern] of Object.entries(unseeded)) {
      const [line] = linesMatching(pattern, text, syntax);
      if (line) return { name, file, line };
    }
  }
  return undefined;
}
