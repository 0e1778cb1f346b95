import type { Entry } from '../../../languages/files/entry';
import type { LayoutName } from '../layout-names';
import type { Submission } from '../submission';

/** How one LMS names the files in its download. */
export interface Layout {
  name: LayoutName;
  title: string;
  /** Whether it can tell whose file this is. */
  reads(path: string): boolean;
  /** Whether such a path is enough to choose this layout unasked. By default, any that it reads. */
  isTypical?(path: string): boolean;
  /** Why paths that are each typical cannot be one download. */
  doubt?(entries: readonly Entry[]): string | undefined;
  /** Passes over the entries that it cannot read. */
  submissions(entries: readonly Entry[]): Submission[] | Promise<Submission[]>;
}

export type Named<Part extends string> = Record<Part, string> & { entry: Entry };

/** The entries whose paths match, each with the pattern's groups. A group that is absent is empty. */
export function namedBy<Part extends string>(
  pattern: RegExp,
  entries: readonly Entry[],
): Named<Part>[] {
  return entries.flatMap((entry) => {
    const groups = pattern.exec(entry.path)?.groups;
    const parts = Object.entries(groups ?? {}).map(([part, text = '']) => [part, text]);
    return groups ? [{ ...Object.fromEntries(parts), entry } as Named<Part>] : [];
  });
}

/** The entries under the names that the student gave them. */
export function filesOf(uploads: readonly Named<'file'>[]): Entry[] {
  return uploads.flatMap(({ entry, file }) => (file === '' ? [] : { ...entry, path: file }));
}

/** The uploads of the attempt that ranks highest, with a note that names the others. */
export function latestAttempt<Upload extends { attempt: string }>(
  uploads: readonly Upload[],
  rankOf: (attempt: string) => number,
): { latest: Upload[]; notes: string[] } {
  const [last, ...earlier] = [...new Set(uploads.map(({ attempt }) => attempt))].sort(
    (a, b) => rankOf(b) - rankOf(a),
  );
  const note = `The latest attempt (${last}) was graded, and not: ${earlier.join('; ')}.`;
  return {
    latest: uploads.filter(({ attempt }) => attempt === last),
    notes: earlier.length > 0 ? [note] : [],
  };
}

/** The first part of its path, with its slash if it is a folder. */
export function topOf({ path }: Entry): string {
  return path.slice(0, path.indexOf('/') + 1) || path;
}
