import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Attachment } from '../judge/expected';
import { isVisible, type Golden } from '../judge/golden';
import { formatTranscript } from '../judge/transcript/format';
import type { FrontMatter } from '../judge/transcript/transcript';
import { SETTINGS_FILE } from '../suite/settings-file';
import { saveFile } from '../support/save-file';

interface Destination {
  folder: string;
  /** The stem of the file's name to try, for 1, 2 and so on. */
  nameFor(attempt: number): string;
  /** What `program:` must say in that folder, if the golden is a reference's. */
  program?: string | undefined;
}

/**
 * Saves an invented golden in the form of the one that it was made from, under a name that neither
 * folder has. Returns its path.
 */
export function saveInvented(golden: Golden, { folder, nameFor, program }: Destination): string {
  const isPair = golden.inputFile !== undefined && golden.attached.writes.length === 0;
  // A pair has no front matter, so only its folder can hide it.
  const home = isPair && !isVisible(golden) ? join(folder, 'hidden') : folder;
  const isTaken = (name: string): boolean =>
    [home, dirname(golden.file)].some((each) =>
      ['in', 'transcript'].some((ending) => existsSync(join(each, `${name}.${ending}`))),
    );
  let attempt = 1;
  while (isTaken(nameFor(attempt))) attempt++;
  const stem = join(home, nameFor(attempt));
  return isPair ? savePair(golden, stem) : saveTranscript(golden, stem, program);
}

function savePair(golden: Golden, stem: string): string {
  const settingsFile = join(dirname(stem), SETTINGS_FILE);
  const { visibility } = golden.settings;
  if (!isVisible(golden) && !existsSync(settingsFile))
    saveFile(settingsFile, `${JSON.stringify({ inherit: true, visibility })}\n`);
  saveFile(`${stem}.out`, golden.output);
  saveFile(`${stem}.in`, golden.inputs.map(({ text }) => text).join(''));
  return `${stem}.in`;
}

function saveTranscript(golden: Golden, stem: string, program: string | undefined): string {
  const { meta, attached, settings } = golden;
  const folder = dirname(stem);
  const expectedAt = ({ name }: Attachment): string => join(`${basename(stem)}.expected`, name);
  for (const file of attached.writes) saveFile(join(folder, expectedAt(file)), file.bytes);
  const own: FrontMatter = {
    ...meta,
    program,
    source: 'recorded',
    visibility: settings.visibility,
    end: settings.end,
    exit: settings.exit || undefined,
    answers: golden.answers?.slice(),
    files: meta.files && pathsByName(attached.files, ({ path }) => relative(folder, path)),
    writes: pathsByName(attached.writes, expectedAt),
    // These were the parent's alone.
    scope: undefined,
    points: undefined,
    hint: undefined,
  };
  saveFile(`${stem}.transcript`, formatTranscript(own, golden));
  return `${stem}.transcript`;
}

function pathsByName(
  files: readonly Attachment[],
  pathOf: (file: Attachment) => string,
): Record<string, string> | undefined {
  if (files.length === 0) return undefined;
  return Object.fromEntries(files.map((file) => [file.name, pathOf(file).replaceAll(sep, '/')]));
}
