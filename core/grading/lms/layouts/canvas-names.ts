import type { Entry } from '../../../languages/files/entry';
import { groupBy } from '../../../support/group-by';
import { namedBy, type Named } from './layout';

type Part = 'name' | 'late' | 'id' | 'attachment' | 'file';
export type Upload = Named<Part>;

const FILE = String.raw`(?:(?<attachment>[1-9]\d*)_(?<file>[^/]+)|(?:text|link)\.html)$`;
/** `doejane_LATE_123_456_ChessElo-1.java`, or `doejane_123_text.html` for an entry that is no file. */
const NAMED = new RegExp(String.raw`^(?<name>[^/]*?)_(?<late>LATE_)?(?<id>[1-9]\d*)_${FILE}`);
const ANONYMOUS = new RegExp(
  String.raw`^(?<late>LATE_)?(?<name>anon)_(?<id>[a-z\d]+)_${FILE}`,
  'i',
);
const NUMBERED_GROUP = new RegExp(
  String.raw`^(?<name>[^/]*?_\d+)_(?<late>)(?<id>[1-9]\d*)_${FILE}`,
);

export function isCanvasName(path: string): boolean {
  return ANONYMOUS.test(path) || NAMED.test(path);
}

/**
 * Takes each name apart. Three numbers in a row read in two ways: `team_2_123_456_f.c` has a
 * number in the group's name, and `doe_123_456_2_f.c` has one in the file's.
 */
export function uploadsOf(entries: readonly Entry[]): Upload[] {
  const readings = entries.flatMap((entry) => {
    const [anonymous] = namedBy<Part>(ANONYMOUS, [entry]);
    if (anonymous) return { plain: { ...anonymous, name: `anon_${anonymous.id}` } };
    const [plain] = namedBy<Part>(NAMED, [entry]);
    const [group] = namedBy<Part>(NUMBERED_GROUP, [entry]);
    if (!plain) return [];
    return { plain, group: group?.name === `${plain.name}_${plain.id}` ? group : undefined };
  }) as { plain: Upload; group?: Upload | undefined }[];

  const certain = readings.flatMap(({ plain, group }) => (group ? [] : plain));
  const knownUsers = new Set(certain.map(({ name, id }) => `${name}_${id}`));
  // One assignment's uploads are close in time, so their ids have about as many digits.
  const knownLengths = new Set(certain.map(({ attachment }) => attachment.length));
  const byPlainId = groupBy(readings, ({ plain }) => plain.id);

  return readings.map(({ plain, group }) => {
    if (!group || knownUsers.has(group.name)) return plain;
    if (byPlainId.get(plain.id)?.some((other) => other.plain.name !== plain.name)) return group;
    const fits = [plain, group].filter(({ attachment }) => knownLengths.has(attachment.length));
    if (fits[0] && !fits[1]) return fits[0];
    const isCounter = plain.id.length <= 2 && group.attachment.length >= group.id.length;
    return isCounter ? group : plain;
  });
}
