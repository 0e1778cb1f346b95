import type { Typist } from './run';
import type { CaseSettings } from './transcript/settings';
import { progressOf } from './compare/progress';
import { isByAnswers } from './compare/verdict';
import type { Expected } from './expected';

/** Types a golden's lines as they were recorded. */
export function goldenTypist(golden: Expected, rules: CaseSettings): Typist {
  const { output, inputs } = golden;
  return {
    allLines: () => inputs.map(({ text }) => text),
    next: (soFar) => inputs[soFar.inputs.length]?.text,
    progress({ inputs: { length: typed }, recent }) {
      if (golden.readsUnknown) return 'unknown';
      const due = output.slice(inputs[typed - 1]?.at ?? 0, inputs[typed]?.at);
      const progress = progressOf(due, recent, typed < inputs.length, rules);
      // Where only answers count, no prompt is owed.
      return progress === 'partial' && isByAnswers(golden, rules) ? 'unknown' : progress;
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
