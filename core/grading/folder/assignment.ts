// Tells a suite that was mended from next week's.
import type { Case } from '../../judge/case';
import { digest } from '../cache/digest';

/** Two digests by which a case is known again. Either is enough. */
export interface CaseTrace {
  /** Of its name with its typed lines, which outlast a reworded model. */
  input: string;
  /** Of its whole dialogue, which outlasts a renamed file or folder. */
  dialogue: string;
}

export function traceOf({ golden }: Case): CaseTrace {
  const { name, meta, inputs, output, attached } = golden;
  const typed = JSON.stringify([meta.args, inputs.map(({ text }) => text)]);
  return {
    input: digest([name, typed]),
    dialogue: digest([typed, output, ...attached.writes.map(({ bytes }) => bytes)]),
  };
}

/** Whether at least half of the `earlier` cases are still there, or these are a few of them, as in a spot check. */
export function isSameAssignment(earlier: readonly CaseTrace[], cases: readonly Case[]): boolean {
  const now = new Set(cases.flatMap((testCase) => Object.values(traceOf(testCase))));
  const kept = earlier.filter(({ input, dialogue }) => now.has(input) || now.has(dialogue));
  return kept.length >= earlier.length / 2 || countSameDialogues(earlier, cases) === cases.length;
}

export function countSameDialogues(earlier: readonly CaseTrace[], cases: readonly Case[]): number {
  const dialogues = new Set(earlier.map(({ dialogue }) => dialogue));
  return cases.filter((testCase) => dialogues.has(traceOf(testCase).dialogue)).length;
}
