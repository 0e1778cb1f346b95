// A hidden case is judged in the light of the visible ones, and never the other way round.
import type { Case } from './case';
import { isVisible } from './golden';
import type { Assessment } from './key/assessment';
import { assessTrials } from './outcome';
import type { Trial } from './trial';

/** The cases of one program that are judged together. */
export interface Round {
  trials: readonly Trial[];
  /** For each trial, the verdict on each of its findings. */
  assessments: Assessment[][];
}

/** The visible cases, and then the hidden ones. */
export function splitIntoRounds(cases: readonly Case[]): Case[][] {
  return [cases.filter(isVisible), cases.filter((each) => !isVisible(each))];
}

/**
 * A mistake that the `earlier` round has keeps its verdict. `witnesses` are runs of cases that
 * nobody asked for: they show the program's habits, and get no verdicts of their own.
 */
export function assessRound(
  trials: readonly Trial[],
  earlier?: Round,
  witnesses: readonly Trial[] = [],
): Round {
  if (trials.length === 0) return { trials, assessments: [] };
  const all = [...trials, ...witnesses, ...(earlier?.trials ?? [])];
  const assessments = assessTrials(all, earlier?.assessments.flat());
  return { trials, assessments: assessments.slice(0, trials.length) };
}
