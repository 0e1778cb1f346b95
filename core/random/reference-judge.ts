import type { Run, SoFar, Typist } from '../run/run';
import { lazy } from '../support/lazy';
import { UsageError } from '../support/usage-error';
import type { CaseSettings, Tolerances } from '../suite/settings';
import { progressOf } from '../compare/progress';
import { withSourceReason } from '../judge/causes/source-reasons';
import { failureOf, runMistake, type Failure, type Mistake } from '../explain/mistake';
import { judge, type Context } from '../judge/judge';
import type { Expected } from '../compare/verdict';
import { Branch, replay, type Plan, type Reference, type Replay } from './branch';
import { searchDraws, type Found } from './search';
import { notRandom } from './variety';

/** How much longer than the golden a program's own draws may make a dialogue. */
const MOST_ADDED_LINES = 1000;
const LOOSE = { ignoreCase: true, ignoreAllSpace: true, ignoreBlankLines: true };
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
  attached?: Expected['attached'];
}

/** Works out the target's draws as it goes, so that each line answers what was really asked. */
export function referenceTypist(dialogue: ReferenceDialogue, tolerances: Tolerances): Typist {
  const { reference, plan } = dialogue;
  const mostLines = lazy(() => dialogue.fixedLines().length + MOST_ADDED_LINES);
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
      if (soFar.inputs.length > mostLines()) {
        throw new UsageError(
          `The dialogue still goes on after ${mostLines()} typed lines. In the reference, the first valid answer to each question must lead to the end, whatever is drawn.`,
        );
      }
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
  expected: Replay & Expected;
  hasDraws: boolean;
}

/** `wasPiped` says that the run's lines were fixed before it started. */
export function judgeByReference(
  dialogue: ReferenceDialogue,
  run: Run,
  rules: CaseSettings,
  wasPiped: boolean,
  context: Context = {},
): Judgement {
  const { reference, plan, firstLine, mustVary, attached } = dialogue;
  const search = (tolerances: Tolerances): Found =>
    searchDraws({ reference, soFar: run, tolerances, isOver: true });
  const exact = search(rules);
  // A slip in spacing or capitals need not hide the draws that come after it.
  const loose = exact.matches ? exact : search({ ...rules, ...LOOSE });
  const { branch, hasRivals } =
    loose.matches && loose.branch.steps.some(({ isDraw }) => isDraw) ? loose : exact;
  const replayed = replay(reference, branch, run.inputs, plan);
  const expected = { ...replayed, firstLine, ...(attached && { attached }) };
  if (wasPiped && expected.inputs.length > dialogue.fixedLines().length) {
    throw new UsageError(
      'What must be typed depends on what this program draws, so it cannot be judged through a pipe. Use --feed turns or --feed prompts.',
    );
  }
  const hasDraws = branch.steps.some(({ isDraw }) => isDraw);
  const terms = { ...rules, exit: rules.exit === 'nonzero' ? rules.exit : (expected.exit ?? 0) };
  const failure = judge(expected, run, terms, context);
  if (!failure) {
    const tooRegular = mustVary && notRandom(branch, mustVary);
    const mistakes = tooRegular && [
      withSourceReason({ ...runMistake(tooRegular), kind: 'answer' }, run, context.code),
    ];
    return { failure: mistakes && failureOf(mistakes), expected, hasDraws };
  }
  if (!hasDraws && !hasRivals) return { failure, expected, hasDraws };

  // Past a difference in what is said, the draws are a guess, and so is all that was typed by them.
  const first = failure.mistakes[0] as Mistake;
  const departs = run.inputs.some(({ text }, index) => text !== dialogue.fixedLines()[index]);
  const isRivalled =
    hasRivals && (first.cause === 'number' || first.cause === 'other') && first.kind === 'answer';
  const sure = failure.mistakes.filter(
    (mistake, index) => index === 0 || (mistake.kind === 'run' && !departs) || loose.matches,
  );
  const mistakes = sure.with(0, isRivalled ? { ...first, hint: NO_SUCH_DRAW } : first);
  const lead = mistakes.find(({ cause }) => cause === failure.cause);
  return { failure: failureOf(mistakes, lead), expected, hasDraws };
}
