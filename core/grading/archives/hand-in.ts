import type { Entry } from '../../languages/files/entry';
import { languageOf, withPlainExtension } from '../../languages/languages';
import {
  looksLikeProgram,
  NotASolution,
  solutionOf,
  type Solution,
} from '../../languages/solution';
import { unpack } from './unpack';

export interface HandIn {
  solution: Solution;
  /** Throws if a case failed, which is anything but null, while a file that may be the cause could not be read. */
  confirm(marks: readonly unknown[]): void;
}

/** Reads what a student handed in. Adds to `notes` what it has to leave out. */
export async function openHandIn(entries: readonly Entry[], notes: string[]): Promise<HandIn> {
  const unread: string[] = [];
  const solution = solutionOf(await unpack(entries, notes, unread));
  unread.push(...damagedNotebooks(solution));

  function refuse(): never {
    // The refusal says it, so the notes need not.
    const others = notes.filter((note) => !unread.includes(note));
    notes.splice(0, notes.length, ...others);
    const more = unread.length > 3 ? [`So were ${unread.length - 3} more.`] : [];
    throw new NotASolution(
      ['Not all of it could be read.', ...unread.slice(0, 3), ...more].join(' '),
    );
  }

  if (unread.length > 0 && ![...solution.files.keys()].some(looksLikeProgram)) refuse();
  return {
    solution,
    confirm(marks) {
      if (unread.length > 0 && marks.some((mark) => mark !== null)) refuse();
    },
  };
}

/** The files of a known language that hold no code that can be taken out. */
function damagedNotebooks({ files, sources }: Solution): string[] {
  return [...files.keys()]
    .map(withPlainExtension)
    .filter((name) => !sources.has(name))
    .flatMap((name) => languageOf(name)?.adviceOn?.(name) ?? []);
}
