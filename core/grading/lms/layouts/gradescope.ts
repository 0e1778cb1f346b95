import { below, type Entry } from '../../../languages/files/entry';
import { groupBy } from '../../../support/group-by';
import type { Submission } from '../submission';
import { readSubmitters } from './gradescope-metadata';
import { topOf, type Layout } from './layout';

const METADATA_FILE = 'submission_metadata.yml';

export const gradescope: Layout = {
  name: 'gradescope',
  title: "Gradescope's export",
  reads: (path) => path === METADATA_FILE || /^submission_[^/]+\//.test(path),
  isTypical: (path) => path === METADATA_FILE,
  submissions,
};

async function submissions(entries: readonly Entry[]): Promise<Submission[]> {
  const metadata = entries.find(({ path }) => path === METADATA_FILE);
  const submitters = metadata && (await readSubmitters(metadata));
  const byTop = groupBy(entries, topOf);
  const present = [...byTop.keys()].flatMap((top) => (top.endsWith('/') ? top.slice(0, -1) : []));
  return [...new Set([...(submitters?.keys() ?? []), ...present])].map((folder) => {
    const students = submitters?.get(folder) ?? [{ name: folder }];
    // The folder's number rises with every hand-in.
    const people = students.map(({ email, id, name }) => email?.toLowerCase() ?? id ?? name);
    return {
      key: `gradescope ${people.sort().join(', ')}`,
      students,
      attempt: Number(folder.replace('submission_', '')) || undefined,
      entries: below(`${folder}/`, byTop.get(`${folder}/`) ?? []),
      notes: [],
    };
  });
}
