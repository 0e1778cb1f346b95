import pMap from 'p-map';
import type { Assessment } from '../../judge/key/assessment';
import type { Run } from '../../judge/run';
import type { Runner } from '../runner';
import type { Trial } from '../../judge/trial';

/** Runs one case for each distinct mistake without the shortcut, and says whether any goes otherwise. */
export async function isShortcutWrong(
  trials: readonly Trial[],
  verdicts: readonly Assessment[][],
  runner: Runner,
  jobs: number,
): Promise<boolean> {
  if (!runner.hasShortcut()) return false;
  const mistakes = new Set<string>();
  const samples = [...trials.entries()]
    .sort(([a], [b]) => (verdicts[b]?.length ?? 0) - (verdicts[a]?.length ?? 0))
    .filter(([index, { run }]) => {
      // Two crashes are one mistake if they differ only in their numbers and quoted text.
      const ending = `${run.limit} ${run.signal} ${run.stderr.replace(/["'].*|\d+/g, '')}`;
      const known = mistakes.size;
      for (const { signature, verdict } of run.limit === 'stopped-early'
        ? []
        : (verdicts[index] ?? []))
        mistakes.add(verdict === 'run' ? signature + ending : signature);
      return mistakes.size > known;
    });
  const differs = async ([, { testCase, run }]: [number, Trial]): Promise<boolean> =>
    shownBy(run) !== shownBy(await runner.runWithoutShortcut(testCase));
  return (await pMap(samples, differs, { concurrency: jobs })).includes(true);
}

function shownBy({ limit, output, exitCode, signal, written, inputs }: Run): string {
  return limit ?? JSON.stringify([output, exitCode, signal, written, inputs.length]);
}
