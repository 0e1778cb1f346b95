import type { TableRow, Table } from '../../table';
import type { LayoutName } from '../layout-names';
import type { Student } from '../submission';

/** How one LMS lays out its gradebook. */
export interface GradebookFormat {
  lms: LayoutName;
  recognises(table: Table): boolean;
  /** A row that is no student's, such as Canvas's `Points Possible`, has no id. */
  personIn(row: TableRow, table: Table): Person;
  /** Nothing for a column that says who a row is. */
  columnOf(title: string, index: number, table: Table): Column | undefined;
  /** The rows for a student of this LMS's own download. Absent where the two share no id. */
  rowsFor?(student: Student, people: readonly Person[]): Person[];
  /** Whether the LMS reads 7.5 whatever its language. */
  wantsDecimalPoint?: boolean;
  /** What it takes to import a second time. */
  adviceOnRepeat?: string;
  /** What a cell says of a student who does not have the assignment. */
  notAssigned?: RegExp;
  /** Introduces those who score 0, where the import passes over a 0. */
  adviceOnZeros?: string;
  /** The titles of the columns that its import takes, if not all. */
  imported?: RegExp;
}

export interface Person {
  /** As `Last, First`, where the gradebook tells the two apart. */
  name: string;
  /** The LMS's own id. */
  id: string;
  schoolId: string;
  login: string;
  email: string;
  group?: string;
  /** What stands for the name in a download that is marked blind. */
  pseudonym?: string;
}

export interface Column {
  /** The title without what the LMS adds to it. */
  name: string;
  /** Whether it may be chosen without --column. */
  isAssignment: boolean;
  max?: string | undefined;
  /** Why no score can go there, and what to do instead. */
  refusal?: string | undefined;
  /** Whether its title says that it shows a share of the maximum. */
  isPercentage?: boolean;
}

export type TitledColumn = Column & { title: string; index: number };

export function fullName(last = '', first = ''): string {
  return [last, first].filter(Boolean).join(', ');
}

/** `Müller, Zoë` gives `mullerzoe`, as when an LMS makes it part of a file's name. */
export function lettersOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
