import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Case } from '../judge/case';
import { UsageError } from '../support/usage-error';
import type { LayoutName } from './lms/layout-names';
import { gradebookName } from './write-results';

export interface GradeFlags {
  out: string;
  jobs: number;
  sandbox: boolean;
  add?: boolean;
  fresh?: boolean | undefined;
  stopEarly?: boolean | undefined;
  layout?: LayoutName;
  gradebook?: string;
  column?: string;
  scaleTo?: number;
}

/** One call of `grade`. */
export interface GradeRequest extends GradeFlags {
  cases: readonly Case[];
  /** The downloads, of which the later wins. */
  sources: readonly string[];
  /** More paths that no submission may see. */
  secrets: readonly string[];
  /** The command that grades these downloads as this call does. */
  commandFor(sources: readonly string[]): string;
  say(line: string): void;
  warn(message: string): void;
  withProgress<T>(
    work: (onProgress: (done: number, total: number) => void) => Promise<T>,
  ): Promise<T>;
}

export function refuseClashes({ out, gradebook, column, scaleTo }: GradeFlags): void {
  if (gradebook === undefined && (column !== undefined || scaleTo !== undefined))
    throw new UsageError('--column and --scale-to are for the gradebook. Give --gradebook too.');
  const ours = ['grades.csv', 'review.csv', gradebookName(gradebook ?? '')];
  if (gradebook !== undefined && ours.some((name) => resolve(out, name) === resolve(gradebook)))
    throw new UsageError(
      `The results would overwrite ${gradebook}. Give a copy of it, from outside ${out}.`,
    );
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--out names a folder, but ${out} is a file.`);
}
