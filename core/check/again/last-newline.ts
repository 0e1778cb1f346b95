import type { Case } from '../../judge/case';
import { isCredited } from '../../judge/key/assessment';
import { assessTrials } from '../../judge/outcome';
import { trialOf, type Trial } from '../../judge/trial';
import type { Runner } from '../runner';

export function lacksLastNewline({ testCase: { golden, dialogue } }: Trial): boolean {
  return !dialogue && golden.inputs.at(-1)?.text.endsWith('\n') === false;
}

/**
 * Runs again with a last newline added, and marks the failures that this mends. The newline is to
 * blame only if it makes every case right that lacks it, or else ends every endless one.
 */
export async function retryWithLastNewline(
  wrong: readonly Trial[],
  runner: Runner,
  all: readonly Trial[],
): Promise<Map<Trial, Trial>> {
  async function retryWhile(
    trials: Iterable<Trial>,
    holds: (again: Trial) => boolean,
  ): Promise<Trial[] | undefined> {
    const retried: Trial[] = [];
    for (const { testCase } of trials) {
      const ended = withLastNewline(testCase);
      const again = trialOf(ended, await runner.runVariant(testCase, 'last newline', ended));
      if (!holds(again)) return undefined;
      retried.push(again);
    }
    return retried;
  }

  // The wrong ones come first, since they are the likeliest to end the search.
  const lacking = new Set([...wrong, ...all.filter(lacksLastNewline)]);
  const right = await retryWhile(lacking, (again) =>
    assessTrials([again]).flat().every(isCredited),
  );
  if (right)
    return mark(wrong, right.some(({ findings }) => findings.length > 0) ? 'is-right' : 'passes');

  const endless = wrong.filter(({ run }) => run.limit);
  const hadFullTime = endless.some(({ run }) => run.limit !== 'stopped-early');
  const doEnd = hadFullTime && (await retryWhile(endless, ({ run }) => !run.limit));
  return mark(doEnd ? endless : [], 'ends');
}

function mark(trials: readonly Trial[], how: Trial['withLastNewline']): Map<Trial, Trial> {
  return new Map(trials.map((trial) => [trial, { ...trial, withLastNewline: how }]));
}

function withLastNewline({ golden, settings, ...rest }: Case): Case {
  const inputs = golden.inputs.map(({ text, at }) => ({ text: text.replace(/\n?$/, '\n'), at }));
  // Only a hint rests on this run, so an endless loop is not waited for twice.
  const timeout = Math.min(settings.timeout, 1);
  return { ...rest, golden: { ...golden, inputs }, settings: { ...settings, timeout } };
}
