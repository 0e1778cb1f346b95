import type { Entry } from '../../../languages/files/entry';
import { languageOf } from '../../../languages/languages';
import { groupBy } from '../../../support/group-by';
import type { Submission } from '../submission';
import { dropSuffixes } from './canvas-files';
import { isCanvasName, uploadsOf, type Upload } from './canvas-names';
import { filesOf, type Layout } from './layout';

/** `lab_12` or `cs101_3`, rather than a student and an id. */
const NUMBERED_ASSIGNMENT =
  /^(lab|hw|homework|assignment|project|exercise|task|week)\d*_\d+$|\d_\d$/i;
const ZIP = /\.zip$/i;
const NOT_TEXT = /\.(zip|tar|t?gz|rar|7z|jar|class|exe|pdf|docx?|png|jpe?g)$/i;

export const canvas: Layout = {
  name: 'canvas',
  title: "Canvas's download",
  reads: isCanvasName,
  doubt,
  submissions: (entries) =>
    Promise.all([...groupBy(uploadsOf(entries), ({ id }) => id).values()].map(submissionOf)),
};

/** Loose files such as `lab_1_2_ann.py` and `lab_1_2_bo.py` would pass for one student's. */
function doubt(entries: readonly Entry[]): string | undefined {
  const byUser = groupBy(uploadsOf(entries), ({ id }) => id);
  for (const [first, ...others] of byUser.values()) {
    const attachments = new Set([first, ...others].map(({ attachment }) => attachment));
    const stranger = others.find(
      ({ name, id, file }) =>
        name !== first.name ||
        attachments.size <= others.length ||
        NUMBERED_ASSIGNMENT.test(`${name}_${id}`) ||
        (byUser.size === 1 && file === first.file),
    );
    if (stranger)
      return `${first.entry.path} and ${stranger.entry.path} may be one student's files from Canvas, or two students' files`;
  }
  return undefined;
}

async function submissionOf(own: [Upload, ...Upload[]]): Promise<Submission> {
  const [{ name, id }] = own;
  const files = own
    .filter(({ file }) => file !== '')
    .sort((a, b) => Number(b.attachment) - Number(a.attachment));
  const { entries, notes } = await dropSuffixes(filesOf(files));
  for (const { entry, file } of own) {
    if (file === '') notes.push(`${entry.path} is a text or link entry, not a file.`);
  }
  // Canvas shows feedback under the name of the student's own file, so that should be one of text.
  const carrier =
    files.find(({ file }) => languageOf(file)) ??
    files.find(({ file }) => !NOT_TEXT.test(file)) ??
    files.find(({ file }) => ZIP.test(file)) ??
    files[0];
  if (carrier && NOT_TEXT.test(carrier.file) && !ZIP.test(carrier.file))
    notes.push(`Canvas shows the feedback as ${carrier.file}. Renamed to end in .txt, it opens.`);
  return {
    key: `canvas ${id}`,
    students: [{ name: name.normalize() || `user ${id}`, id, idFrom: 'canvas' }],
    late: own.some(({ late }) => late !== ''),
    attempt: files[0] && Number(files[0].attachment),
    entries,
    notes,
    ...(carrier && { feedbackPath: feedbackPathOf(carrier) }),
  };
}

function feedbackPathOf({ name, late, id, attachment, file }: Upload): string {
  const feedback = ZIP.test(file) ? 'feedback.zip' : 'feedback.txt';
  if (name === `anon_${id}`) return `${late}${name}_${attachment}_${feedback}`;
  // Canvas takes the first two all-digit pieces for the ids, so the name must hold none.
  const owner = name.replace(/_(?=\d)/g, '').replace(/^(?=\d+(_|$))/, 'group');
  return `${owner}_${late}${id}_${attachment}_${feedback}`;
}
