import type { LayoutName } from '../layout-names';
import type { Student } from '../submission';

/** A spreadsheet from its header down, with every cell trimmed. */
export interface Table {
  titles: string[];
  rows: string[][];
}

/** How one LMS lays out its gradebook. */
export interface GradebookFormat {
  lms: LayoutName;
  recognises(table: Table): boolean;
  people(table: Table): Person[];
  /** Those that do not say who a row is. */
  columns(table: Table): Column[];
  /** The rows for a student of this LMS's own download. Absent where the two share no id. */
  rowsFor?(student: Student, people: readonly Person[]): Person[];
  /** Whether the LMS reads 7.5 whatever its language. */
  wantsDecimalPoint?: boolean;
  /** What it takes to import a second time. */
  adviceOnRepeat?: string;
}

export interface Person {
  /** An index into the table's rows. */
  row: number;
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
  index: number;
  title: string;
  /** The title without what the LMS adds to it. */
  name: string;
  /** Whether it may be chosen without --column. */
  isAssignment: boolean;
  max?: string | undefined;
  /** Why no score can go there, and what to do instead. */
  refusal?: string | undefined;
  warning?: string | undefined;
}

/** Where the first of these titles stands, in any letter case, or -1. */
export function indexOf({ titles }: Table, ...wanted: string[]): number {
  return titles.findIndex((title) =>
    wanted.some((each) => each.toLowerCase() === title.toLowerCase()),
  );
}

export function cellOf(table: Table, row: readonly string[], ...titles: string[]): string {
  return row[indexOf(table, ...titles)] ?? '';
}

export function fullName(last = '', first = ''): string {
  return [last, first].filter(Boolean).join(', ');
}

/** What is left of a name when an LMS makes it part of a file's name. */
export function lettersOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
