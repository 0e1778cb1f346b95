import { isInText, type Finding } from '../compare/finding';
import { findingsOf } from '../compare/findings';
import { progressOf } from '../compare/progress';
import type { Run, SoFar, Typist } from '../run';
import type { Expected } from '../expected';
import type { CaseSettings, Tolerances } from '../transcript/settings';
import { lazy } from '../../support/lazy';
import { UsageError } from '../../support/usage-error';
import { Branch, replay, type Plan, type Reference, type Replay } from './branch';
import { searchDraws } from './search';
import { Tracker, type Tracked } from './tracker';
import { notRandom } from './variety';

/** How much longer than the golden a program's own draws may make a dialogue. */
const MOST_ADDED_LINES = 1000;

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
  /** Whether the reference draws in it, and does not just leave something open. */
  draws?: boolean;
}

/** Works out the target's draws as it goes, so that each line answers what was really asked. */
export function referenceTypist(dialogue: ReferenceDialogue, tolerances: Tolerances): Typist {
  const { reference, plan } = dialogue;
  const mostLines = lazy(() => dialogue.fixedLines().length + MOST_ADDED_LINES);
  const tracker = new Tracker(reference, tolerances);
  /** Undefined once the program has printed what no draws explain. */
  let known: Branch | undefined = new Branch();
  const exactly = (soFar: SoFar): Branch | undefined =>
    known && searchDraws({ reference, soFar, tolerances, isOver: false, from: known });
  const toNextLine = ({ inputs }: SoFar, { branch }: Tracked): Replay =>
    replay(reference, branch, inputs, plan, inputs.length + 1);

  return {
    allLines: dialogue.fixedLines,
    next(soFar) {
      const branch = exactly(soFar);
      // On a guess, the prompt may just be late, and a later search can still find the draws.
      if (branch || soFar.inputs.at(-1)?.seen) known = branch;
      if (soFar.inputs.length <= mostLines())
        return toNextLine(soFar, branch ? { branch } : tracker.follow(soFar)).inputs[
          soFar.inputs.length
        ]?.text;
      if (!branch) return undefined;
      throw new UsageError(
        `The dialogue still goes on after ${mostLines()} typed lines. In the reference, the first valid answer to each question must lead to the end, whatever is drawn.`,
      );
    },
    progress(soFar) {
      const branch = exactly(soFar);
      const { output, inputs } = toNextLine(soFar, branch ? { branch } : tracker.follow(soFar));
      const typed = soFar.inputs.length;
      const due = output.slice(inputs[typed - 1]?.at ?? 0);
      return progressOf(due, soFar.recent, inputs.length > typed, tolerances);
    },
  };
}

export interface Judgement {
  findings: Finding[];
  /** What the reference does under the draws that the target made. */
  expected: Replay & Expected;
  /** With the exit code that is right under those draws. */
  rules: CaseSettings;
  hasDraws: boolean;
  lostAt: number | undefined;
}

/** `wasPiped` says that the run's lines were fixed before it started. */
export function compareByReference(
  dialogue: ReferenceDialogue,
  run: Run,
  settings: CaseSettings,
  wasPiped: boolean,
): Judgement {
  const { reference, plan, firstLine, mustVary, attached } = dialogue;
  const exact = searchDraws({ reference, soFar: run, tolerances: settings, isOver: true });
  const { branch, lostAt }: Tracked = exact
    ? { branch: exact }
    : new Tracker(reference, settings).follow(run);
  const expected = { ...replay(reference, branch, run.inputs, plan), firstLine, attached };
  if (wasPiped && expected.inputs.length > dialogue.fixedLines().length) {
    throw new UsageError(
      'What must be typed depends on what this program draws, so it cannot be judged through a pipe. Use --feed turns or --feed prompts.',
    );
  }
  const rules = {
    ...settings,
    exit: settings.exit === 'nonzero' ? settings.exit : (expected.exit ?? 0),
  };
  const all = findingsOf(expected, run, rules);
  const tooRegular = lostAt === undefined && mustVary && notRandom(branch, mustVary);
  const findings = [...dropGuessedFindings(all, lostAt, run), ...(tooRegular ? [tooRegular] : [])];
  return { findings, expected, rules, lostAt, hasDraws: branch.steps.some(({ isDraw }) => isDraw) };
}

/** Past a turn that no draw explains, the expected text is a guess, and so is all that was typed by it. */
function dropGuessedFindings(
  findings: Finding[],
  lostAt: number | undefined,
  { inputs }: Run,
): Finding[] {
  if (lostAt === undefined || lostAt >= inputs.length) return findings;
  const sure = findings.filter((each) => isInText(each) && each.turn.index <= lostAt);
  return sure.length > 0 ? [...sure, { type: 'habit', problem: 'draws-lost' }] : findings;
}
