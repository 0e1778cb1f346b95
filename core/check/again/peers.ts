// What one case shows only beside the others of its suite, which are run even if they were not asked for.
import type { Case } from '../../judge/case';
import { toScreen } from '../../judge/compare/screen';
import { passes } from '../../judge/compare/verdict';
import type { Golden } from '../../judge/golden';
import type { Round } from '../../judge/rounds';
import type { Run } from '../../judge/run';
import { withDefaults } from '../../judge/transcript/settings';
import { trialOf, type Trial } from '../../judge/trial';
import type { Runner } from '../runner';

const MOST_WITNESSES = 8;

/** Runs some cases that were not asked for, so that a case alone is judged as in its suite. */
export async function runUnrequestedCases(
  { trials, assessments }: Round,
  earlier: Round | undefined,
  runner: Runner,
): Promise<Trial[]> {
  const suspect = trials.find((_, at) =>
    assessments[at]?.some(({ facts, verdict }) => facts && verdict !== 'wrong'),
  )?.testCase;
  if (!suspect || suspect.reference?.program.random) return [];
  const asked = new Set(
    [...trials, ...(earlier?.trials ?? [])].map(({ testCase }) => testCase.golden.id),
  );
  const others = suspect.peers().known.filter(({ id, meta }) => !meta.scope && !asked.has(id));
  const witnesses: Trial[] = [];
  for (const golden of others.slice(0, MOST_WITNESSES))
    witnesses.push(trialOf(...(await runPeer(golden, suspect, runner))));
  return witnesses;
}

export function hasRivalAnswer({ findings }: Trial): boolean {
  return findings.some((each) => each.type === 'answers' && each.problem === 'rival');
}

/** Under `match: answers`, the 4 of `A square has 4 sides` is neither rival nor answer if every case gets that line. */
export async function passesButForFixedLines(
  { testCase, run }: Trial,
  runner: Runner,
): Promise<boolean> {
  let fixed = new Set(screenLines(run).filter((line) => /\d/.test(line)));
  for (const golden of testCase.peers().known) {
    if (fixed.size === 0) return false;
    const [, other] = await runPeer(golden, testCase, runner);
    fixed = new Set(screenLines(other).filter((line) => fixed.has(line)));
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

/** Runs `golden` under the flags of the case that was `asked` for. */
async function runPeer(golden: Golden, asked: Case, runner: Runner): Promise<[Case, Run]> {
  // Its default depends on the system, which is not known here.
  const { stripTrailingCr } = asked.settings;
  const settings = withDefaults({ stripTrailingCr, ...golden.settings, ...asked.flags });
  const peer = { ...asked, golden, settings, dialogue: undefined };
  return [peer, await runner.run(peer)];
}
