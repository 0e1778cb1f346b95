// What is kept of a failed case: a little for its score, and more for its explanation.
import { prepareCase, type Case } from '../judge/case';
import type { Row } from '../judge/compare/side-by-side';
import { passes } from '../judge/compare/verdict';
import { isOnlyPresentation, type Failure, type Mistake } from '../judge/explain/mistake';
import type { Outcome } from '../judge/outcome';
import { compact } from '../judge/report/show-mistake';
import type { Run } from '../judge/run';
import { attempt } from '../support/attempt';
import { comparisonOf } from './comparison';
import { guessesIn, mistakeId } from './decisions/doubts';
import type { KeptMistake, Miss } from './grade';

export interface Detail extends Pick<Failure, 'cause' | 'hint'> {
  mistakes: KeptMistake[];
  difference?: Row[];
}

/** A failed build has no `outcome`. */
export function markFailure(
  testCase: Case,
  failure: Failure,
  outcome?: Outcome,
): { miss: Miss; detail: Detail } {
  const { cause, hint } = failure;
  const compared = outcome && comparisonOf(testCase, outcome);
  const mistakes = failure.mistakes.map((mistake) => ({
    ...compact(mistake),
    id: mistakeId(testCase, mistake),
  }));
  return {
    miss: {
      cause,
      isOnlyPresentation: isOnlyPresentation(failure),
      forgivenBy: compared?.forgivenBy ?? [],
      guesses: guessesIn(mistakes),
      suspectsGolden: mistakes[0]?.suspectsGolden,
      setting: outcome && settingToBlame(testCase, mistakes, outcome.run),
    },
    detail: { cause, hint, mistakes, ...(compared && { difference: compared.difference }) },
  };
}

function settingToBlame(testCase: Case, mistakes: readonly Mistake[], run: Run): Miss['setting'] {
  if (mistakes.some(({ reason }) => reason === 'locale')) return 'locale';
  const isText = mistakes.every(({ kind }) => kind !== 'run');
  return isText && failsOnlyByPrompts(testCase, run) ? 'match' : undefined;
}

/** An `.out` file that says `3`, and a program that prints `First? Second? Sum: 3`. */
function failsOnlyByPrompts(testCase: Case, run: Run): boolean {
  const { golden, settings } = testCase;
  if (!golden.inputFile || settings.match === 'answers') return false;
  if (countLetters(run.output) <= countLetters(golden.output)) return false;
  const match = 'answers';
  // A case that cannot be judged by its answers throws.
  const byAnswers = attempt(() =>
    prepareCase({
      ...testCase,
      golden: { ...golden, settings: { ...golden.settings, match } },
      settings: { ...settings, match },
    }),
  );
  return byAnswers !== undefined && passes(byAnswers.golden, run, byAnswers.settings);
}

function countLetters(text: string): number {
  return text.replace(/\P{L}+/gu, '').length;
}
