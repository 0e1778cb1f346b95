import { differingParts } from '../../judge/compare/parts';
import type { Run } from '../../judge/run';
import { formatDialogue } from '../../judge/transcript/format';

const MOST_SHOWN = 5;
const DATE_OR_TIME = /(\d+|\{any\})((:(\d+|\{any\}))+(\.\d+)?|([-/.](\d+|\{any\})){2})/g;
const REFERENCE =
  'If it draws random numbers, give the case a seed (record --seed 1), or write a reference for it and record that with --program.';

/** Why a recording may make a poor golden. `again` is a second run with the same input. */
export function doubtsAbout(run: Run, again: Run): string[] {
  const written = Object.keys(run.written ?? {});
  const changedFiles = written.filter(
    (name) => JSON.stringify(run.written?.[name]) !== JSON.stringify(again.written?.[name]),
  );
  const answer = run.output.slice(run.inputs[0]?.at);
  const onlyPrompts = !answer.includes('\n') && run.output.length === run.inputs.at(-1)?.at;
  const testsNothing =
    (run.output.trim() === '' || onlyPrompts) &&
    written.length === 0 &&
    (run.exitCode === 0 || run.stderr.trim() !== '');
  const doubts = doubtsAboutRepeat(formatDialogue(run), formatDialogue(again));
  for (const name of changedFiles)
    doubts.push(
      `A second run with the same input wrote another ${name}, so no program can match it.`,
    );
  if (testsNothing)
    doubts.push(
      'This golden would test nothing: the program printed no answer. If it writes a file, add --writes NAME. If it prints on stderr, add --stderr merged.',
    );
  return doubts;
}

function doubtsAboutRepeat(first: string[], second: string[]): string[] {
  const changed = first.flatMap((line, index) =>
    line === second[index] && !showsToday(line) ? [] : withAny(line, second[index] ?? ''),
  );
  if (first.length !== second.length)
    return [
      `A second run with the same input printed another dialogue, which {any} cannot cover. ${REFERENCE}`,
    ];
  if (changed.length === 0) return [];
  return [
    'With the same input, another run prints something else. Where that is a date or a time, write {any} for it:',
    ...changed.slice(0, MOST_SHOWN).map((line) => `  ${line}`),
    REFERENCE,
  ];
}

function withAny(line: string, other: string): string {
  const masked = differingParts(line, other, {}).reduceRight(
    (text, { want: [start, end] }) => `${text.slice(0, start)}{any}${text.slice(end)}`,
    line,
  );
  // The minutes and the day will change too, though they have not yet.
  return masked.replace(DATE_OR_TIME, '{any}').replace(/\{any\}([\WT]?\{any\})+/g, '{any}');
}

function showsToday(line: string): boolean {
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].sort().join();
  return (line.match(DATE_OR_TIME) ?? []).some(
    (found) => found.split(/\D/).map(Number).sort().join() === today,
  );
}
