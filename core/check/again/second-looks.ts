// Further runs that a failure may call for, to be fair to the program or to explain it.
import { endOf } from '../../judge/compare/ending';
import { passes } from '../../judge/compare/verdict';
import { findInCode } from '../../judge/explain/source-line';
import { isCredited, type Assessment } from '../../judge/key/assessment';
import type { Golden } from '../../judge/golden';
import type { Runner } from '../runner';
import { feedOf } from '../../judge/case';
import type { Trial } from '../../judge/trial';
import { mendedByNewline } from './last-newline';
import { passesButForFixedLines } from './other-cases';

/** The trials, each as a second run may have changed it. */
export async function withSecondLooks(
  trials: readonly Trial[],
  verdicts: readonly Assessment[][],
  runner: Runner,
): Promise<Trial[]> {
  const looked: Trial[] = [];
  const wrong: Trial[] = [];
  for (const [index, trial] of trials.entries()) {
    const isWrong = !verdicts[index]?.every(isCredited);
    if ((await passesAsSaved(trial, runner)) || (await passesButForFixedLines(trial, runner)))
      looked.push({ ...trial, findings: [] });
    else if (isWrong && (await needsKeyboard(trial, runner)))
      looked.push({
        ...trial,
        findings: [endOf(trial.expected, trial.run, trial.rules, 'needs-keyboard')],
      });
    else {
      looked.push(trial);
      if (isWrong) wrong.push(trial);
    }
  }
  const [mended, withLastNewline] = await mendedByNewline(looked, wrong, runner);
  return looked.map((trial) => (mended.includes(trial) ? { ...trial, withLastNewline } : trial));
}

/** An .in file in CRLF or another encoding is typed as text. Its very bytes, as a shell gives them, count too. */
async function passesAsSaved({ testCase, run, findings }: Trial, runner: Runner): Promise<boolean> {
  const { golden, settings } = testCase;
  if (findings.length === 0) return false;
  const textOf = ({ inputs }: Pick<Golden, 'inputs'>): string =>
    inputs.map(({ text }) => text).join('');
  if (!golden.asSaved || textOf(golden.asSaved) === textOf(golden) || run.limit === 'stopped-early')
    return false;
  const saved = { ...golden, inputs: golden.asSaved.inputs };
  return passes(saved, await runner.run(testCase, 'as saved', { golden: saved }), settings);
}

/** If it fails only because all input comes at once, that is its one mistake. */
async function needsKeyboard({ testCase, run }: Trial, runner: Runner): Promise<boolean> {
  const { golden, settings, dialogue } = testCase;
  const { source } = runner.program;
  const { traces, slips } = source.traits;
  if (feedOf(testCase) !== 'pipe' || run.limit || dialogue) return false;
  const isSuspect =
    traces.some(({ lostInput }) => lostInput?.test(run.stderr)) ||
    slips.some(({ shows, code }) => shows === 'needs-keyboard' && findInCode(code, source));
  if (!isSuspect) return false;
  const typed = await runner.run(testCase, 'typed', { settings: { ...settings, feed: 'turns' } });
  return passes(golden, typed, settings);
}
