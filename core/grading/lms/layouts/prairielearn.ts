import type { Entry } from '../../../languages/files/entry';
import { groupBy } from '../../../support/group-by';
import type { Submission } from '../submission';
import { filesOf, latestAttempt, namedBy, type Layout, type Named } from './layout';

type Upload = Named<'owner' | 'question' | 'attempt' | 'file'>;

/**
 * `<uid or group>_<instance>_<question>_<variant>_<number>_<submission id>_<file>`.
 * A question's id may hold slashes and underscores.
 */
const SUBMITTED =
  /^(?<owner>[^/@]+@[^/_]+|[^/@]+?)_\d{1,3}_(?<question>.+?)(?<numbers>(?:_\d+){3,})_(?<file>.+)$/;
/** The files for manual grading: `<uid>_<uin>_<question>_<submission id>_<file>`. The uin may be empty. */
const MANUAL =
  /^(?<owner>[^/@]+@[^/_]+)_(?:[^/_]*\d{4}[^/_]*)?_(?<question>.+?)(?<numbers>(?:_\d+)*_\d{3,}(?:_\d+)*)_(?<file>.+)$/;

const reads = (path: string): boolean => SUBMITTED.test(path) || MANUAL.test(path);

export const prairielearn: Layout = {
  name: 'prairielearn',
  title: "PrairieLearn's download",
  reads,
  // A group's name is any word, which too many other names would fit.
  isTypical: (path) => /^[^/]+@[^/_]+_/.test(path) && reads(path),
  submissions: (entries) =>
    [...groupBy(entries.flatMap(uploadOf), ({ owner }) => owner).values()].map(submissionOf),
};

function uploadOf(entry: Entry): Upload[] {
  const pattern = SUBMITTED.test(entry.path) ? SUBMITTED : MANUAL;
  // The variant and the number of the submission, which stand before its id.
  const counters = pattern === SUBMITTED ? 2 : 0;
  return namedBy<'owner' | 'question' | 'numbers' | 'file'>(pattern, [entry]).map((upload) => {
    // The question may end in a number and the file start with one, but the id is the largest.
    const numbers = upload.numbers.split('_').slice(1);
    const id = Math.max(...numbers.slice(counters).map(Number));
    const at = numbers.map(Number).indexOf(id, counters);
    return {
      ...upload,
      question: [upload.question, ...numbers.slice(0, at - counters)].join('_'),
      attempt: String(id),
      file: [...numbers.slice(at + 1), upload.file].join('_'),
    };
  });
}

function submissionOf(own: [Upload, ...Upload[]]): Submission {
  const [{ owner }] = own;
  const byQuestion = groupBy(own, ({ question }) => question);
  const answers = [...byQuestion.values()].map((uploads) => latestAttempt(uploads, Number));
  const files = answers.flatMap(({ latest }) => latest);
  const notes = answers.flatMap((answer) => answer.notes);
  const hasSeveral = byQuestion.size > 1;
  if (hasSeveral)
    notes.push(
      `It answers several questions, a folder each: ${[...byQuestion.keys()].join(', ')}.`,
    );
  return {
    key: `prairielearn ${owner}`,
    students: [owner.includes('@') ? { name: owner, email: owner } : { name: owner }],
    attempt: Math.max(...files.map(({ attempt }) => Number(attempt))),
    entries: filesOf(
      files.map((each) => (hasSeveral ? { ...each, file: `${each.question}/${each.file}` } : each)),
    ),
    notes,
  };
}
