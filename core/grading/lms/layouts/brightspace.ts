import { groupBy } from '../../../support/group-by';
import { UsageError } from '../../../support/usage-error';
import type { Submission } from '../submission';
import { filesOf, latestAttempt, namedBy, type Layout, type Named } from './layout';

type Part = 'folder' | 'id' | 'code' | 'name' | 'attempt' | 'file';

/** `501-77 - Jane Doe - Mar 2, 2026 954 PM/Main.java`, or with ` - ` for the slash. Some schools put `N0123456 - ` before the name. */
const NAMED =
  /^(?<folder>(?<id>\d+)-\d+ ?- (?:(?<code>[^\s/]+) - (?![^/-]*\d{4}))?(?<name>[^/]+?) ?- (?<attempt>(?:[^/-]*\s)?\d{4}(?:-\d\d-\d\d)?,?\s[^/-]+?))(?:\/| - )(?<file>.*)$/s;
const TIME = /^(?<day>.+?),?\s(?<hour>\d{1,2})[:_]?(?<minute>\d\d)\s*(?:(?<half>[ap])\.?m\.?)?$/i;

export const brightspace: Layout = {
  name: 'brightspace',
  title: "Brightspace's download",
  reads: (path) => NAMED.test(path),
  submissions: (entries) =>
    [...groupBy(namedBy<Part>(NAMED, entries), ({ id }) => id).values()].map(submissionOf),
};

function submissionOf(own: [Named<Part>, ...Named<Part>[]]): Submission {
  const { latest, notes } = latestAttempt(
    own,
    (attempt) => timeOf(attempt) ?? refuseTime(attempt, own[0].name),
  );
  const { folder, id, code, name, attempt } = latest[0] ?? own[0];
  return {
    key: `brightspace ${id}`,
    students: [{ name: name.normalize(), id, idFrom: 'brightspace', ...(code && { code }) }],
    attempt: timeOf(attempt),
    entries: filesOf(latest),
    notes,
    feedbackPath: `${folder}/feedback.txt`,
  };
}

function timeOf(attempt: string): number | undefined {
  const { day = '', hour, minute, half } = TIME.exec(attempt)?.groups ?? {};
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  // Date.parse guesses at a day with no English month in it, such as 02.03.2026.
  const isPlain = /^\d{4}-|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i.test(day);
  const time = isPlain ? Date.parse(`${day} ${hours}:${minute} UTC`) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

function refuseTime(attempt: string, student: string): never {
  throw new UsageError(
    `${student} handed in several times, and "${attempt}" is not a time that can be put in order. Delete the earlier hand-ins, or download again with Brightspace set to English.`,
  );
}
