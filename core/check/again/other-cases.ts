// What one case shows only beside the others of its suite, which are run even if they were not asked for.
import pMap from 'p-map';
import { toScreen } from '../../judge/compare/screen';
import { passes } from '../../judge/compare/verdict';
import type { Assessment } from '../../judge/key/assessment';
import type { Run } from '../../judge/run';
import type { Golden } from '../../judge/golden';
import { withLocalDefaults } from '../../suite/settings';
import type { Case } from '../../judge/case';
import type { Runner } from '../runner';
import { trialOf, type Trial } from '../../judge/trial';

const MOST_WITNESSES = 8;

/** Runs of some cases that were not asked for, so that a case alone is judged as in its suite. */
export async function runUnrequestedCases(
  trials: readonly Trial[],
  verdicts: readonly Assessment[][],
  runner: Runner,
): Promise<Trial[]> {
  const suspect = trials.find((_, at) =>
    verdicts[at]?.some(({ facts, verdict }) => facts && verdict !== 'wrong'),
  );
  if (!suspect || suspect.testCase.reference?.program.random) return [];
  const { testCase } = suspect;
  const asked = new Set(trials.map((each) => each.testCase.golden.id));
  const others = testCase.peers().known.filter(({ id, meta }) => !meta.scope && !asked.has(id));
  const witness = async (golden: Golden): Promise<Trial> => {
    const other = peerCase(testCase, golden);
    return trialOf(other, await runner.run(other));
  };
  return pMap(others.slice(0, MOST_WITNESSES), witness, { concurrency: 1 });
}

/** Under `match: answers`, the 4 of `A square has 4 sides` is neither rival nor answer if every case gets that line. */
export async function passesButForFixedLines(trial: Trial, runner: Runner): Promise<boolean> {
  const { testCase, run, findings } = trial;
  if (!findings.some((each) => each.type === 'answers' && each.problem === 'rival')) return false;
  let fixed = new Set(screenLines(run).filter((line) => /\d/.test(line)));
  for (const golden of testCase.peers().known) {
    if (fixed.size === 0) return false;
    const lines = screenLines(await runner.run(peerCase(testCase, golden)));
    fixed = new Set(lines.filter((line) => fixed.has(line)));
  }
  const masked = toScreen(run, () => true).map(
    ({ text, end }) =>
      (fixed.has(text) ? text.replace(/\d/g, '#') : text) + (end === 'newline' ? '\n' : ''),
  );
  return passes(testCase.golden, { ...run, output: masked.join('') }, testCase.settings);
}

function screenLines(run: Run): string[] {
  return toScreen(run, () => true).map(({ text }) => text);
}

function peerCase(testCase: Case, golden: Golden): Case {
  const settings = withLocalDefaults({ ...golden.settings, ...testCase.flags });
  return { ...testCase, golden, settings, dialogue: undefined };
}
