// Finds a hiding `visibility` that stands where it is not read.
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Golden } from '../judge/golden';
import { looksLikeProgram } from '../languages/solution';
import { readText } from '../support/text-file';
import { UsageError } from '../support/usage-error';
import { SETTINGS_FILE } from './settings-file';

const HIDING_LINE =
  /^[^\w\n]*visib\w+[^\w\n]+(hidden|after_).*|["'“]visib\w+\W+(hidden|after_)\w*["'”]/im;
const NAMED_LIKE_SETTINGS = /^\.?golden.?run/i;
/** Cases, and texts that may well speak of visibility. */
const NO_SETTINGS = /\.(transcript|in|out|ans|md|html?|s?css|tex)$/i;
const LARGEST_SETTINGS = 10_000;
const WHERE_SETTINGS_COUNT = `Settings count only in a file named ${SETTINGS_FILE}.`;

/** Throws if a golden with no `visibility` was meant to have one. Returns warnings of other settings that are not read. */
export function refuseUnreadHiding(goldens: readonly Golden[]): string[] {
  const unset = goldens.filter(
    ({ settings, hiddenByName }) => settings.visibility === undefined || hiddenByName,
  );
  const strays = [...new Set(unset.flatMap(foldersOf))].flatMap(straySettingsIn);
  const hiding = strays.filter((file) => HIDING_LINE.test(readText(file)));
  const slips = [
    ...hiding.map((file) => `${file} is not read, so it hides nothing. ${WHERE_SETTINGS_COUNT}`),
    ...unset.flatMap(slipIn),
  ];
  if (slips.length > 0)
    throw new UsageError(
      `${slips.slice(0, 5).join('\n')}\nNothing was written, since students could see what was meant to be hidden. If they may, set "visibility" to "visible".`,
    );
  return strays.map((file) => `${file} is not read. ${WHERE_SETTINGS_COUNT}`);
}

/** From its own up to the suite's. */
function foldersOf({ name, file }: Golden): string[] {
  const depth = name.split('/').length - 1;
  return Array.from({ length: depth }, (_, up) => join(dirname(file), '../'.repeat(up)));
}

function straySettingsIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    if (name === SETTINGS_FILE || NO_SETTINGS.test(name) || looksLikeProgram(name)) return [];
    const file = join(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LARGEST_SETTINGS) return [];
    return NAMED_LIKE_SETTINGS.test(name) || HIDING_LINE.test(readText(file)) ? file : [];
  });
}

function slipIn({ file, inputFile = file }: Golden): string[] {
  const line = HIDING_LINE.exec(readText(inputFile))?.[0].trim();
  if (!line) return [];
  return [
    `${inputFile} is not hidden by the words ${line}. They count only between two --- lines at the very top of a transcript, with no # before them.`,
  ];
}
