// For tests: a program that is put to cases with no process.
import { startInProcess } from '../judge/draws/in-process';
import type { Run } from '../judge/run';
import { sourceOf } from '../judge/source';
import { TRAITS } from '../languages/javascript/traits';
import type { Program } from '../runtime/program';
import { conversationOf, type Player } from './runner';

const HANG = 'It hangs.';

/** Stands for an endless loop. */
export function hang(): never {
  throw new Error(HANG);
}

/** The function's own text is its source. `runs` has each run so far. */
export function scriptedPlayer(script: Program['run']): Player & { runs: Run[] } {
  const runs: Run[] = [];
  const program = { name: 'scripted', random: true, run: script };
  return {
    runs,
    source: sourceOf(new Map([['scripted.js', String(script)]]), TRAITS),
    async play(testCase, changes) {
      const { typist, feed, seed, onOutput } = { ...conversationOf(testCase), ...changes };
      const { run, answer, firstQuestion } = startInProcess(program, { seed }, onOutput);
      const piped = feed === 'pipe' ? typist.allLines() : undefined;
      let question = firstQuestion;
      while (question) {
        const recent = run.output.slice(run.inputs.at(-1)?.at);
        question = answer(piped ? piped.shift() : await typist.next({ ...run, recent }));
      }
      if (piped) run.inputs = run.inputs.map(({ text }) => ({ text, at: 0, seen: false }));
      if (run.stderr.includes(HANG)) run.limit = 'timeout';
      runs.push(run);
      return run;
    },
  };
}
