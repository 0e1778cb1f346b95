import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isVisible } from '../../judge/golden';
import type { Attachment } from '../../judge/expected';
import { SETTINGS_FILE } from '../../suite/settings-file';
import { saveFile } from '../../support/save-file';
import { formatTranscript } from '../../judge/transcript/format';
import type { FrontMatter } from '../../judge/transcript/transcript';
import type { Suggestion } from './suggestion';

/** Saves a case in the form of the golden that it was made from, under a name that neither folder has. */
export function saveSuggestion(
  { testCase: { golden } }: Suggestion,
  folder: string,
  program?: string,
): string {
  const { meta, attached, settings } = golden;
  const isPair = golden.inputFile !== undefined && attached.writes.length === 0;
  // A pair has no front matter, so only its folder can hide it.
  const home = isPair && !isVisible(golden) ? join(folder, 'hidden') : folder;
  const isTaken = (name: string): boolean =>
    [home, dirname(golden.file)].some((each) =>
      ['in', 'transcript'].some((ending) => existsSync(join(each, `${name}.${ending}`))),
    );
  let number = 1;
  while (isTaken(`suggested-${number}`)) number++;
  const stem = join(home, `suggested-${number}`);
  const { visibility, end, exit } = settings;

  if (isPair) {
    if (home !== folder && !existsSync(join(home, SETTINGS_FILE)))
      saveFile(join(home, SETTINGS_FILE), `${JSON.stringify({ inherit: true, visibility })}\n`);
    saveFile(`${stem}.out`, golden.output);
    saveFile(`${stem}.in`, golden.inputs.map(({ text }) => text).join(''));
    return `${stem}.in`;
  }
  const listed = (
    files: readonly Attachment[],
    pathOf: (file: Attachment) => string,
  ): Record<string, string> | undefined =>
    files.length > 0
      ? Object.fromEntries(files.map((file) => [file.name, pathOf(file).replaceAll(sep, '/')]))
      : undefined;
  const written = ({ name }: Attachment): string => join(`${basename(stem)}.expected`, name);
  for (const file of attached.writes) saveFile(join(home, written(file)), file.bytes);
  const own: FrontMatter = {
    ...meta,
    ...{ program, source: 'recorded', visibility, end, exit: exit || undefined },
    ...{ scope: undefined, answers: golden.answers?.slice(), points: undefined, hint: undefined },
    files: meta.files && listed(attached.files, ({ path }) => relative(home, path)),
    writes: listed(attached.writes, written),
  };
  saveFile(`${stem}.transcript`, formatTranscript(own, golden));
  return `${stem}.transcript`;
}
