import type { Entry } from '../../solution/files/entry';

export interface Student {
  name: string;
  /** Canvas's user id, or the student id that Gradescope has. */
  id?: string | undefined;
  email?: string | undefined;
  /** Whether `id` is Canvas's own. */
  isCanvasUser?: boolean;
}

export interface Submission {
  /** Unique within the class. */
  key: string;
  /** More than one for group work. */
  students: Student[];
  /** Undefined where the source does not say. */
  late?: boolean;
  entries: Entry[];
  /** What the instructor should know of it. */
  notes: string[];
}

export interface Intake {
  submissions: Submission[];
  /** What belongs to no student, and why. */
  ignored: string[];
}
