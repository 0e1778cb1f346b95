import { isCredited } from '../../judge/key/assessment';
import type { Case } from '../../judge/case';
import { assessTrials } from '../../judge/outcome';
import type { Runner } from '../runner';
import { trialOf, type Trial } from '../../judge/trial';

/** The wrong cases whose input lacks its last newline, if with one all such cases are right, or at least end. */
export async function mendedByNewline(
  trials: readonly Trial[],
  allWrong: readonly Trial[],
  runner: Runner,
): Promise<[Trial[], Trial['withLastNewline']]> {
  const lacks = ({ testCase: { golden, dialogue } }: Trial): boolean =>
    !dialogue && golden.inputs.at(-1)?.text.endsWith('\n') === false;
  const wrong = allWrong.filter(lacks);
  const endless = wrong.filter(({ run }) => run.limit);
  let [areRight, doPass] = [wrong.length > 0, true];
  let doEnd = endless.some(({ run }) => run.limit !== 'stopped-early');
  for (const trial of new Set([...endless, ...wrong, ...trials.filter(lacks)])) {
    const wasEndless = endless.includes(trial);
    if (!areRight && !(doEnd && wasEndless)) break;
    const ended = withLastNewline(trial.testCase);
    const again = trialOf(ended, await runner.run(trial.testCase, 'last newline', ended));
    areRight &&= assessTrials([again]).flat().every(isCredited);
    doPass &&= again.findings.length === 0;
    doEnd &&= !(wasEndless && again.run.limit);
  }
  return areRight ? [wrong, doPass ? 'passes' : 'is-right'] : [doEnd ? endless : [], 'ends'];
}

function withLastNewline({ golden, settings, ...rest }: Case): Case {
  const inputs = golden.inputs.map(({ text, at }) => ({ text: text.replace(/\n?$/, '\n'), at }));
  // Only a hint rests on this run, so an endless loop is not waited for twice.
  const timeout = Math.min(settings.timeout, 1);
  return { ...rest, golden: { ...golden, inputs }, settings: { ...settings, timeout } };
}
