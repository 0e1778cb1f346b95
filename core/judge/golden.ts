import type { Attachment, ATTACHMENT_KEYS, Expected } from './expected';
import type { SuiteSettings } from './transcript/settings';
import type { Transcript } from './transcript/transcript';

export interface ListedFile extends Attachment {
  /** What its list names: the file itself, a folder that holds it, or the suite's own folder, as `.` does. */
  listedAs?: 'file' | 'folder' | 'suite';
}

/** One case of a suite. */
export interface Golden extends Transcript, Omit<Expected, 'attached'> {
  /** Its folder and its file's stem, as in `chess-elo/handout-sample`. */
  name: string;
  /** The path of the transcript, or of a pair's expected output. */
  file: string;
  /** The same for one golden however it was named: its absolute path, with forward slashes. */
  id: string;
  /** The file as reports show it, which also selects this case on a command line. */
  label: string;
  /** Set for an `.in` and `.out` pair. */
  inputFile?: string;
  /** Set for a lone `.in` file, whose `file` is yet to be written. */
  lacksAnswerFile?: boolean;
  /** Those of `goldenrun.json`, under the front matter's. */
  settings: SuiteSettings;
  /** Set where no `visibility` hides it, but a name does, such as `data/secret`. */
  hiddenByName?: string;
  attached: Record<(typeof ATTACHMENT_KEYS)[number], readonly ListedFile[]>;
  /** What its author should know of its settings. */
  warnings: readonly string[];
}

export function isVisible({ settings }: Pick<Golden, 'settings'>): boolean {
  return (settings.visibility ?? 'visible') === 'visible';
}

/** Typed lines, and nothing that a program is held to. */
export function isOnlyTyped(golden: Golden): boolean {
  const { output, inputs, inputFile, meta, settings, attached } = golden;
  if (inputFile) return golden.lacksAnswerFile === true;
  const expectsMore = meta.source ?? (settings.exit || attached.writes.length > 0);
  return output === '' && inputs.length > 0 && !expectsMore;
}
