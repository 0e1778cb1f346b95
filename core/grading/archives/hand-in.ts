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
  unread.push(...damagedNotebooks(solution), ...standIns(solution));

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

/** What stands where a source should: a wrong ending, a link to the cloud or to Git LFS, or a file that a crash has zeroed. */
function standIns({ files, sources }: Solution): string[] {
  const misnamed = [...files.keys()].flatMap((name) => {
    const meant = name.replace(/\.(txt|rtf)$/i, '').replace(/(^|\/)\.([^/]+)\.icloud$/, '$1$2');
    const isLost = meant !== name && languageOf(meant) && !sources.has(withPlainExtension(meant));
    return isLost ? `${name} stands in place of ${meant}.` : [];
  });
  const hollow = [...sources].flatMap(([name, text]) => {
    if (text.startsWith('version https://git-lfs.')) return `${name} is only a pointer of Git LFS.`;
    return text !== '' && text.replaceAll('\0', '') === '' ? `${name} holds only NUL bytes.` : [];
  });
  return [...misnamed, ...hollow];
}
