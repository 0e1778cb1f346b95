import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Golden } from '../judge/golden';
import { SETTINGS_FILE } from './settings-file';
import { readText } from '../support/text-file';

const HIDING_LINE = /^\W*visib\w+\W+(hidden|after_).*|"visib\w+\W+(hidden|after_)\w*"/im;
/** `secret/` and `hidden-3`, but not the game `secret-number/`. */
const SECRET_NAME = /^(secret|hidden|private)([-_ ]?(tests?|cases?|\d+))*$/i;
const LARGEST_SETTINGS = 10_000;

/** Signs that some of these goldens, which are all visible, were meant to be hidden. */
export function hidingSlips(goldens: readonly Golden[]): string[] {
  const slips = new Set<string>();
  const folders = new Set<string>();
  for (const { file, inputFile = file, name, settings } of goldens) {
    const parts = name.split('/');
    parts.slice(1).forEach((_, up) => folders.add(join(dirname(file), '../'.repeat(up))));
    const secret = parts.findIndex((part) => SECRET_NAME.test(part));
    if (secret >= 0 && !settings.visibility)
      slips.add(
        `${parts.slice(0, secret + 1).join('/')} is handed out, since a name hides nothing. Set its "visibility" to "hidden", or to "visible" if this is meant.`,
      );
    const line = HIDING_LINE.exec(readText(inputFile))?.[0].trim();
    if (line)
      slips.add(
        `${inputFile} is handed out, although it says ${line}. That counts only between two --- lines at the very top of a transcript, with no # before it.`,
      );
  }
  for (const folder of folders) {
    for (const name of readdirSync(folder).filter((each) => isMeantAsSettings(folder, each)))
      slips.add(
        `${join(folder, name)} is not read, so it hides nothing. Settings count only in a file named ${SETTINGS_FILE}.`,
      );
  }
  return [...slips];
}

function isMeantAsSettings(folder: string, name: string): boolean {
  if (name === SETTINGS_FILE || /\.(transcript|in|md|html|css)$/i.test(name)) return false;
  const stats = statSync(join(folder, name), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_SETTINGS) return false;
  return /^\.?golden.?run/i.test(name) || HIDING_LINE.test(readText(join(folder, name)));
}
