import type { FolderContents } from '../folders';

/** One way to write the program that asks `N? ` and answers `Got 7`. It is given 7, 8 and 9. */
export interface Style {
  /** The first file starts the program. */
  files: FolderContents;
  /** Whether `grade` runs it forked, or in a warm JVM. */
  takesShortcut: boolean;
  /** Why it fails, in each case. It passes all three if this is absent. */
  causes?: (string | undefined)[];
}

export type Styles = Record<string, Style>;

export const NUMBERS = [7, 8, 9];

export const onEight = (cause: string): Pick<Style, 'causes'> => ({
  causes: [undefined, cause, undefined],
});
export const always = (cause: string): Pick<Style, 'causes'> => ({
  causes: NUMBERS.map(() => cause),
});
