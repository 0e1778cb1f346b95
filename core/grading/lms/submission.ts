import type { Entry } from '../../languages/files/entry';
import type { LayoutName } from './layout-names';

/** Plain JSON data, since it is stored between runs. */
export interface Student {
  name: string;
  id?: string | undefined;
  /** The LMS that gave out `id`, where it is not the school's own student id. */
  idFrom?: LayoutName;
  /** What else `id` may be, where a file's name does not show where it starts. The first wins. */
  possibleIds?: string[];
  /** The school's id or a login, where the download gives one and does not say which. */
  code?: string;
  email?: string | undefined;
  /** Where a folder's name is known to end in one, as GitHub Classroom's does. */
  login?: string;
}

export interface Submission {
  /** Unique within the class, and the same for this student in a later download. */
  key: string;
  /** More than one for group work. */
  students: Student[];
  /** Undefined where the source does not say. */
  late?: boolean;
  /** A time or an id that is higher for the same student's later hand-in. Undefined where the source does not say. */
  attempt?: number | undefined;
  entries: Entry[];
  /** What the instructor should know of it. */
  notes: string[];
  /** Where its feedback goes in a zip for the LMS's bulk upload, if there is one. */
  feedbackPath?: string;
}

export function labelOf({ name, id }: Student): string {
  return id && !name.endsWith(id) ? `${name} (${id})` : name;
}
