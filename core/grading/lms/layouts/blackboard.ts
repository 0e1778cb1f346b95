import type { Entry } from '../../../languages/files/entry';
import { groupBy } from '../../../support/group-by';
import { decodeText } from '../../../support/text';
import { MIB } from '../../../support/sizes';
import type { Student, Submission } from '../submission';
import { filesOf, latestAttempt, namedBy, type Layout, type Named } from './layout';

type Part = 'owner' | 'word' | 'attempt' | 'file';

/** `Lab 1_jdoe_attempt_2025-02-06-23-56-44_Main.java`. With `.txt` for a file's name, a receipt. */
const NAMED =
  /^(?<owner>[^/]+?_[^/]+?)_(?<word>\p{L}+)_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/u;

export const blackboard: Layout = {
  name: 'blackboard',
  title: "Blackboard's download",
  reads: (path) => NAMED.test(path),
  // The word may be translated, but a screenshot has a time in its name too.
  isTypical: (path) => NAMED.exec(path)?.groups?.word === 'attempt',
  submissions,
};

async function submissions(entries: readonly Entry[]): Promise<Submission[]> {
  const byOwner = groupBy(namedBy<Part>(NAMED, entries), ({ owner }) => owner);
  const shared = sharedPieces([...byOwner.keys()]);
  const found: Submission[] = [];
  for (const [owner, own] of byOwner) {
    const { latest, notes } = latestAttempt(own, timeOf);
    const receipt = await receiptOf(latest);
    const names = originalNames(receipt);
    const files = latest.map((each) => ({
      ...each,
      file: names.get(each.entry.path) ?? each.file,
    }));
    found.push({
      key: `blackboard ${owner.normalize()}`,
      students: [studentOf(owner, receipt, shared)],
      attempt: Math.max(...latest.map(({ attempt }) => timeOf(attempt))),
      entries: filesOf(files),
      notes,
    });
  }
  return found;
}

/** `2025-02-06-23-56-44` gives 20250206235644. */
function timeOf(attempt: string): number {
  return Number(attempt.replaceAll('-', ''));
}

/** An assignment's name and a username may both hold underscores, and only a receipt parts them. */
function studentOf(owner: string, receipt: string, shared: number): Student {
  const [, name, username] = /^[^:\n]+: *(.+) \((.+)\)\s/.exec(receipt) ?? [];
  if (name && username && owner.endsWith(`_${username}`))
    return { name: name.normalize(), id: username, idFrom: 'blackboard' };
  const pieces = owner.split('_');
  const possibleIds = pieces.slice(1, shared + 1).map((_, at) => pieces.slice(at + 1).join('_'));
  const id = possibleIds.at(-1) ?? owner;
  return { name: id, id, idFrom: 'blackboard', possibleIds };
}

/** How many pieces between underscores all the owners start with: the assignment's name, at most. */
function sharedPieces(owners: readonly string[]): number {
  const [first = [], ...others] = owners.map((owner) => owner.split('_').slice(0, -1));
  const end = first.findIndex((piece, at) => others.some((other) => other[at] !== piece));
  return end < 0 ? first.length : end;
}

async function receiptOf(uploads: readonly Named<Part>[]): Promise<string> {
  const entry = uploads.find(({ file }) => file === '')?.entry;
  return entry && !entry.problem && entry.size <= MIB
    ? entry.read().then(decodeText, () => '')
    : '';
}

/** By the name in the download. A student's comment is in the receipt too, so no path is taken. */
function originalNames(receipt: string): Map<string, string> {
  const pairs = receipt.matchAll(/Original filename: ([^./\\\0\s][^/\\\0\r\n]*)\s+Filename: (.+)/g);
  return new Map(Array.from(pairs, ([, name = '', stored = '']) => [stored.trim(), name.trim()]));
}
