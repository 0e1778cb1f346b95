import type { OverrideMaxima } from '../decisions/overrides';
import type { Grade } from '../grade';
import type { Standing } from '../standings';
import type { CaseTrace } from './assignment';

export const FORMAT = 3;

/** What a results folder remembers of its last finished run. `migrate.ts` reads the older formats. */
export interface FinishedRun {
  format: typeof FORMAT;
  /** Of the goldenrun that ran. */
  build?: string | undefined;
  /** The digest of the suite and the flags, if it can be compared with today's. */
  suite?: string | undefined;
  /** Absent if the folder does not know its cases. */
  cases?: CaseTrace[];
  /** The downloads that the grades came from, if they are known. */
  sources?: string[] | undefined;
  /** As they were before any decision. */
  grades: Grade[];
  standings: Standing[];
  /** A digest of the decisions. */
  decided?: string | undefined;
  /** Absent if only grades.csv knows them. */
  overrideMaxima?: OverrideMaxima;
  /** By path: a digest of each file as we last wrote it. */
  written: Record<string, string>;
}
