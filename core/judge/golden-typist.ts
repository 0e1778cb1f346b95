import type { Typist } from '../run/run';
import type { Tolerances } from '../transcript/settings';
import { firstDifference, stopsShort } from './difference';
import { toScreen, type ScreenLine } from './screen';
import type { Expected } from './verdict';

/** Types a golden's lines as they were recorded. */
export function goldenTypist(golden: Expected, tolerances: Tolerances): Typist {
  const { output, inputs } = golden;
  return {
    allLines: () => inputs.map(({ text }) => text),
    next: (soFar) => inputs[soFar.inputs.length]?.text,
    progress({ inputs: { length: typed }, recent }) {
      if (golden.inputFile) return 'unknown';
      const due = output.slice(inputs[typed - 1]?.at ?? 0, inputs[typed]?.at);
      return progressOf(due, recent, typed < inputs.length, tolerances);
    },
  };
}

export function progressOf(
  due: string,
  printed: string,
  hasNextLine: boolean,
  tolerances: Tolerances,
): ReturnType<Typist['progress']> {
  const screen = (output: string): ScreenLine[] => toScreen({ output, inputs: [] }, () => false);
  const difference =
    due === printed ? undefined : firstDifference(screen(due), screen(printed), tolerances);
  if (difference) return stopsShort(difference) ? 'partial' : 'unknown';
  return hasNextLine ? 'complete' : 'unknown';
}
