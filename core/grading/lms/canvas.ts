import { languageOf } from '../../solution/languages';
import { groupBy } from '../../support/group-by';
import type { Entry } from '../../solution/files/entry';
import type { Submission } from './submission';

/** `doejane_LATE_123_456_ChessElo-1.java`, or `doejane_123_text.html` for an entry that is no file. */
const NAMED =
  /^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+)_(?:(?<attachment>\d+)_(?<file>[^/]+)|(?:text|link)\.html)$/;
const ANONYMOUS =
  /^(?<late>LATE_)?(?<name>anon)_(?<id>[a-zA-Z\d]+)_(?:(?<attachment>\d+)_(?<file>[^/]+)|(?:text|link)\.html)$/;

type Parts = Partial<Record<'name' | 'late' | 'id' | 'attachment' | 'file', string>>;

function partsOf({ path }: Entry): Parts | undefined {
  return (ANONYMOUS.exec(path) ?? NAMED.exec(path))?.groups;
}

export function isCanvasFile(entry: Entry): boolean {
  return partsOf(entry) !== undefined;
}

export function canvasSubmissions(entries: readonly Entry[]): Submission[] {
  const uploads = entries.map((entry) => ({ entry, ...partsOf(entry) }));
  return [...groupBy(uploads, ({ id }) => id)].map(([id, own]) => {
    const name = own[0].name === 'anon' ? `anon_${id}` : own[0].name || `user ${id}`;
    const submission: Submission = {
      key: `canvas ${id}`,
      students: [{ name: name.normalize(), id, isCanvasUser: true }],
      late: own.some(({ late }) => late),
      entries: [],
      notes: [],
    };
    for (const { entry, file } of own.toSorted(
      (a, b) => Number(b.attachment ?? 0) - Number(a.attachment ?? 0),
    )) {
      // Canvas adds -1, -2 to a name that was handed in before, which breaks imports and includes.
      const path = file?.replace(/-\d{1,2}(?=\.\w+$)/, '');
      if (file === undefined || path === undefined) {
        submission.notes.push(`${entry.path} is a text or link entry, not a file.`);
        continue;
      }
      // A program may ask for a data file or a header by the very name that it came under.
      const mayBeMeant = /\.h\w*$/.test(file) || !(languageOf(file) || /\.zip$/i.test(file));
      const free = [...new Set(mayBeMeant ? [path, file] : [path])].filter(
        (name) => !submission.entries.some((newer) => newer.path === name),
      );
      submission.entries.push(...free.map((name) => ({ ...entry, path: name })));
      if (free.length === 0)
        submission.notes.push(`${file} was left out, as an older upload of ${path}.`);
    }
    return submission;
  });
}
