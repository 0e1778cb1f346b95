import type { Entry } from '../../languages/files/entry';
import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { LAYOUT_NAMES, type LayoutName } from './layout-names';
import { blackboard } from './layouts/blackboard';
import { brightspace } from './layouts/brightspace';
import { canvas } from './layouts/canvas';
import { folders } from './layouts/folders';
import { gradescope } from './layouts/gradescope';
import type { Layout } from './layouts/layout';
import { moodle } from './layouts/moodle';
import { prairielearn } from './layouts/prairielearn';

/** Canvas is last, since the others' names often have two numbers in a row as well. */
const LMS_LAYOUTS = [gradescope, moodle, blackboard, brightspace, prairielearn, canvas];

export function layoutNamed(name: LayoutName): Layout {
  return LMS_LAYOUTS.find((layout) => layout.name === name) ?? folders;
}

/** The LMS that names its files this way. */
export function lmsOf({ path }: Entry): Layout | undefined {
  return LMS_LAYOUTS.find((layout) => (layout.isTypical ?? layout.reads)(path));
}

/** Refuses, rather than guess, where a wrong choice could make two students one. */
export function detectLayout(entries: readonly Entry[]): Layout {
  const byLms = groupBy(entries, lmsOf);
  const [found, other] = [...byLms].flatMap(([layout, own]) => (layout ? { layout, own } : []));
  const isLoose = ({ path }: Entry): boolean => !path.includes('/') && folders.reads(path);
  const loose = byLms.get(undefined)?.filter(isLoose) ?? [];
  if (!found) {
    for (const layout of LMS_LAYOUTS) {
      if (loose[0] && loose.every(({ path }) => layout.reads(path)))
        throw unclear(`${loose[0].path} may be from ${layout.title}, or a student's own name`);
    }
    return folders;
  }
  const { layout, own } = found;
  const example = `${own[0].path} is named as in ${layout.title}`;
  if (other) throw unclear(`${example}, but ${other.own[0].path} as in ${other.layout.title}`);
  // A few loose files are ignored as strays. If they are half of all, they may be the class.
  if (loose[0] && layout !== gradescope && loose.length >= own.length)
    throw unclear(`${example}, but ${loose[0].path} is not`);
  const doubt = layout.doubt?.(own);
  if (doubt) throw unclear(doubt);
  return layout;
}

function unclear(reason: string): UsageError {
  return new UsageError(
    `It is not clear whose files these are: ${reason}.\nGive --layout one of: ${LAYOUT_NAMES.join(', ')}. With folders, each folder or file is one student.`,
  );
}
