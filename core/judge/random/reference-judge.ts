import type { Run, SoFar, Typist } from '../../run/run';
import { UsageError } from '../../support/usage-error';
import type { Tolerances } from '../../suite/settings';
import { Branch, replay, type Plan, type Reference, type Replay } from './branch';
import type { Failure } from '../failure';
import { progressOf } from '../../check/typists';
import { withHabit } from '../causes/source-reasons';
import { searchDraws, type Found } from './search';
import { notRandom } from './variety';
import { judge, type Expected, type Rules } from '../verdict';

const NO_SUCH_DRAW =
  'Several lines are possible here, and the expected one is just an example. Yours is none of them: check the range of your random number, and how you print it.';

/** A dialogue that is judged by a reference rather than by fixed text. */
export interface ReferenceDialogue {
  reference: Reference;
  plan: Plan;
  /** The lines for the `pipe` feed, which cannot react to what is printed. */
  fixedLines(): string[];
  mustVary?: readonly string[] | undefined;
  /** The line of the golden on which the dialogue starts. */
  firstLine: number;
}

/** Works out the target's draws as it goes, so that each line answers what was really asked. */
export function referenceTypist(dialogue: ReferenceDialogue, tolerances: Tolerances): Typist {
  const { reference, plan } = dialogue;
  let known: Found = { branch: new Branch(), matches: true };
  const explain = (soFar: SoFar): Found =>
    known.matches
      ? searchDraws({ reference, soFar, tolerances, isOver: false, from: known.branch })
      : known;
  const toNextLine = ({ branch }: Found, { inputs }: SoFar): Replay =>
    replay(reference, branch, inputs, plan, inputs.length + 1);

  return {
    allLines: dialogue.fixedLines,
    next(soFar) {
      const found = explain(soFar);
      // On a guess, the prompt may just be late, and a later search can still find the draws.
      if (found.matches || soFar.inputs.at(-1)?.seen) known = found;
      return toNextLine(found, soFar).inputs[soFar.inputs.length]?.text;
    },
    progress(soFar) {
      const { output, inputs } = toNextLine(explain(soFar), soFar);
      const typed = soFar.inputs.length;
      const due = output.slice(inputs[typed - 1]?.at ?? 0);
      return progressOf(due, soFar.recent, inputs.length > typed, tolerances);
    },
  };
}

export interface Judgement {
  failure: Failure | undefined;
  /** What the reference does under the draws that the target made. */
  expected: Replay;
  hasDraws: boolean;
}

/** `wasPiped` says that the run's lines were fixed before it started. */
export function judgeByReference(
  dialogue: ReferenceDialogue,
  run: Run,
  rules: Rules,
  wasPiped: boolean,
): Judgement {
  const { reference, plan, firstLine, mustVary } = dialogue;
  const { branch, hasRivals } = searchDraws({
    reference,
    soFar: run,
    tolerances: rules,
    isOver: true,
  });
  const expected = replay(reference, branch, run.inputs, plan);
  if (wasPiped && expected.inputs.length > dialogue.fixedLines().length) {
    throw new UsageError(
      'What must be typed depends on what this program draws, so it cannot be judged through a pipe. Use --feed turns or --feed prompts.',
    );
  }
  const golden = { ...expected, meta: { exit: expected.exit ?? 0 }, firstLine };
  let failure =
    judge(golden, run, rules) ??
    (mustVary && withHabit(notRandom(branch, mustVary), rules.sources));
  if (failure && departsFrom(dialogue.fixedLines(), run)) {
    failure = differenceBeforeLastLine(golden, run, rules) ?? failure;
  }
  if (hasRivals && (failure?.cause === 'number' || failure?.cause === 'other')) {
    failure = { ...failure, hint: NO_SUCH_DRAW };
  }
  return { failure, expected, hasDraws: branch.steps.some(({ isDraw }) => isDraw) };
}

function departsFrom(lines: readonly string[], { inputs }: Run): boolean {
  return inputs.some(({ text }, index) => text !== lines[index]);
}

/** Past a difference the draws are a guess. A crash on lines that were chosen by that guess is our doing. */
function differenceBeforeLastLine(golden: Expected, run: Run, rules: Rules): Failure | undefined {
  const { output, inputs } = run;
  const found = judge(golden, { output, inputs, stderr: '', exitCode: golden.meta.exit }, rules);
  return found?.typed && found.typed.length < inputs.length ? found : undefined;
}
