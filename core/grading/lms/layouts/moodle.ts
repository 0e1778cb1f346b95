import { groupBy } from '../../../support/group-by';
import type { Submission } from '../submission';
import { filesOf, namedBy, type Layout, type Named } from './layout';

type Part = 'owner' | 'name' | 'id' | 'plugin' | 'file';

/**
 * `Jane Doe_123_assignsubmission_file/Main.java`, with `_/` before Moodle 4.1, and with `_` in a
 * download without folders. Those who are in no group hand in under a name with no number.
 */
const NAMED =
  /^(?<owner>(?<name>[^/]*?)(?:_(?<id>\d+))?)_assignsubmission_(?<plugin>[a-z\d]+)(?:_?\/|_)(?<file>.*)$/s;

export const moodle: Layout = {
  name: 'moodle',
  title: "Moodle's download",
  reads: (path) => NAMED.test(path),
  submissions: (entries) =>
    [...groupBy(namedBy<Part>(NAMED, entries), ({ owner }) => owner).values()].map(submissionOf),
};

function submissionOf(own: [Named<Part>, ...Named<Part>[]]): Submission {
  const [{ owner, name, id }] = own;
  const hasText = own.some(({ plugin }) => plugin === 'onlinetext');
  return {
    key: `moodle ${id || name.normalize()}`,
    students: [{ name: name.normalize(), id: id || undefined, idFrom: 'moodle' }],
    entries: filesOf(own.filter(({ plugin }) => plugin !== 'onlinetext')),
    notes: hasText ? ['The online text was left out, as it is not a file.'] : [],
    // The flat form is the one that every version of Moodle takes.
    ...(id !== '' && { feedbackPath: `${owner}_assignsubmission_file_feedback.txt` }),
  };
}
