import type { Typist } from '../run/run';
import type { Tolerances } from '../suite/settings';
import { progressOf } from '../compare/progress';
import type { Expected } from '../compare/verdict';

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

/** Spares `typist` its search for as long as the program prints just what the golden shows. */
export function followingGolden(golden: Expected, typist: Typist): Typist {
  let isOnScript = true;
  return {
    ...typist,
    next(soFar) {
      const due = golden.inputs[soFar.inputs.length];
      isOnScript &&= soFar.output === golden.output.slice(0, due?.at);
      return isOnScript ? due?.text : typist.next(soFar);
    },
  };
}
