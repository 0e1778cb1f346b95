import type { Entry } from '../../languages/files/entry';
import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { naturalOrder, someOf } from '../../support/words';
import { detectLayout, layoutNamed, lmsOf } from './choose-layout';
import { openClass } from './class-entries';
import type { LayoutName } from './layout-names';
import { classroomPrefix, folders } from './layouts/folders';
import { topOf, type Layout } from './layouts/layout';
import type { Submission } from './submission';
import { languageOf } from '../../languages/languages';

const NOBODYS = "it is in no student's folder, and its name does not say whose it is";

export interface Intake {
  layout: LayoutName;
  /** The layout in words, such as "Moodle's download". */
  title: string;
  submissions: Submission[];
  /** What belongs to no student, and why. */
  ignored: string[];
  close(): void;
}

/** Sorts a folder or a zip into submissions, in a stable order. `out` is not looked into. */
export async function takeIn(
  source: string,
  options: { out: string; layout?: LayoutName | undefined },
): Promise<Intake> {
  const chosen = options.layout && layoutNamed(options.layout);
  const { name, entries, ignored, close } = await openClass(source, options.out, chosen);
  try {
    const layout = chosen ?? detectLayout(entries);
    const { own, added, strays } = sortOut(entries, layout);
    const found = await layout.submissions(own);
    if (found.length === 0) {
      const fix = chosen
        ? `Nothing in it is named as --layout ${chosen.name} expects.`
        : 'Give a folder with a folder for each student, or the zip from your LMS.';
      const left = [...ignored, ...strays].slice(0, 3).map((note) => `\nIgnored ${note}`);
      throw new UsageError(`${source} holds no submission. ${fix}${left.join('')}`);
    }
    const nameOf = ({ students, key, entries: [first] }: Submission): string =>
      [students[0]?.name, key, first?.path].join('\0');
    const submissions = [...found, ...(await folders.submissions(added))];
    const prefix = layout === folders ? classroomPrefix(name) : undefined;
    if (prefix) addLogins(submissions, prefix);
    if (layout === folders && submissions.length === 1)
      noteInnerClass(submissions[0] as Submission);
    return {
      layout: layout.name,
      title: layout.title,
      submissions: keepNamesakesApart(
        submissions.sort((a, b) => naturalOrder(nameOf(a), nameOf(b))),
      ),
      ignored: [...ignored, ...strays].sort(),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

/** `added` holds what was put into a download by hand: each folder is one more student. */
function sortOut(
  entries: readonly Entry[],
  layout: Layout,
): { own: Entry[]; added: Entry[]; strays: string[] } {
  const own: Entry[][] = [];
  const added: Entry[][] = [];
  const strays: string[] = [];
  const isRead = ({ path }: Entry): boolean => layout.reads(path);
  for (const [top, inside] of groupBy(entries, topOf)) {
    const other = inside.map(lmsOf).find(Boolean);
    // Among Canvas's loose files, `notes.py` is a stray. Among Moodle's folders, it is a student.
    const isStudent = layout.name === 'canvas' ? top.endsWith('/') : folders.reads(top);
    if (inside.some(isRead)) {
      own.push(inside);
      const unread = inside.filter((entry) => !isRead(entry) && !entry.path.endsWith('/'));
      for (const { path } of unread) strays.push(`${path}: ${NOBODYS}.`);
    } else if (layout.name === 'brightspace' && top === 'index.html') {
      strays.push(`${top}: it is Brightspace's own list of the hand-ins.`);
    } else if (other) {
      strays.push(`${top}: it is named as in ${other.title}.`);
    } else if (isStudent) {
      added.push(inside);
    } else {
      strays.push(`${top}: ${inside[0].problem ?? NOBODYS}.`);
    }
  }
  return { own: own.flat(), added: added.flat(), strays };
}

/** `lab1/{ann,bo}/add.py` may be a class, or one student's two drafts. Only the instructor knows. */
function noteInnerClass({ entries, notes }: Submission): void {
  const inner = entries.filter(({ path }) => path.includes('/') && languageOf(path));
  const byName = groupBy(inner, ({ path }) => path.slice(path.lastIndexOf('/')));
  const tops = [...byName.values()]
    .map((same) => [...new Set(same.map(topOf))])
    .find((each) => each.length > 1);
  if (tops)
    notes.push(
      `It was graded as one student. If ${someOf(tops, 3)} are students, give the folder that holds them.`,
    );
}

function addLogins(submissions: readonly Submission[], prefix: string): void {
  for (const student of submissions.flatMap(({ students }) => students)) {
    if (student.name.startsWith(prefix)) student.login = student.name.slice(prefix.length);
  }
}

/** `c/` and `c.py` may be two students, so neither keeps the key that a later `c.zip` would replace. */
function keepNamesakesApart(submissions: readonly Submission[]): Submission[] {
  const byKey = groupBy(submissions, ({ key }) => key);
  return submissions.map((submission) => {
    const namesakes: Submission[] = byKey.get(submission.key) ?? [];
    if (namesakes.length === 1) return submission;
    return {
      ...submission,
      key: `${submission.key}/${namesakes.indexOf(submission) + 1}`,
      notes: [...submission.notes, 'Another submission has this name, and was graded apart.'],
    };
  });
}
