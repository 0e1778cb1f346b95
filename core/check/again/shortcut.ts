import pMap from 'p-map';
import type { Assessment } from '../../judge/key/assessment';
import type { Round } from '../../judge/rounds';
import type { Run } from '../../judge/run';
import type { Trial } from '../../judge/trial';
import type { Runner } from '../runner';

/** Runs one case for each distinct mistake without the shortcut, and says whether any goes otherwise. */
export async function isShortcutWrong(
  round: Round,
  runner: Runner,
  jobs: number,
): Promise<boolean> {
  const differs = async ({ testCase, run }: Trial): Promise<boolean> =>
    shownBy(run) !== shownBy(await runner.runWithoutShortcut(testCase));
  return (await pMap(samplesOf(round), differs, { concurrency: jobs })).includes(true);
}

/** A few trials that between them show every mistake. */
function samplesOf({ trials, assessments }: Round): Trial[] {
  const mostMistakesFirst = trials
    .map((trial, at) => ({ trial, mistakes: mistakesIn(trial.run, assessments[at] ?? []) }))
    .sort((a, b) => b.mistakes.length - a.mistakes.length);
  const shown = new Set<string>();
  const samples: Trial[] = [];
  for (const { trial, mistakes } of mostMistakesFirst) {
    if (mistakes.some((mistake) => !shown.has(mistake))) samples.push(trial);
    for (const mistake of mistakes) shown.add(mistake);
  }
  return samples;
}

function mistakesIn({ limit, signal, stderr }: Run, assessed: readonly Assessment[]): string[] {
  if (limit === 'stopped-early') return [];
  // Two crashes are one mistake if they differ only in their numbers and quoted text.
  const ending = `${limit} ${signal} ${stderr.replace(/["'].*|\d+/g, '')}`;
  return assessed.map(({ signature, verdict }) => signature + (verdict === 'run' ? ending : ''));
}

function shownBy({ limit, output, exitCode, signal, written, inputs }: Run): string {
  return limit ?? JSON.stringify([output, exitCode, signal, written, inputs.length]);
}
