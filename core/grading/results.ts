import type { Case } from '../judge/case';
import type { Credits, Doubt } from './decisions/doubts';
import type { Grade } from './grade';
import type { GradedSolution } from './grade-solution';

/** A graded class, after the instructor's decisions. */
export interface Results {
  cases: readonly Case[];
  grades: readonly Grade[];
  /** Reads one submission's details, which would not all fit in memory. */
  gradedOf(grade: Grade): GradedSolution | undefined;
  doubts: readonly Doubt[];
  credits: Credits;
  /** What belongs to no student, and why. */
  ignored: readonly string[];
  /** Those in the gradebook who handed in nothing. */
  absent: readonly string[];
  /** What the instructor should know of review.csv and overrides.csv. */
  warnings: readonly string[];
  /** The settings that the suite may lack. */
  advice: readonly string[];
  /** Such as `Python 3.12.1`. */
  versions: readonly string[];
  /** The command that grades all of these students again. */
  command: string;
}
