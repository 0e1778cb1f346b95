import type { Host, Invocation } from '../../runtime/invoke';
import type { Question } from '../../runtime/program';
import { UsageError } from '../../support/usage-error';
import { withoutNewline, type Exchange } from '../transcript/transcript';

/** The reference program, ready to be run under any draws. */
export type Reference = (host: Host) => Invocation;

/** The line to type at a question that was asked `askedBefore` times, as line `index` of all. */
export type Plan = (question: Question, askedBefore: number, index: number) => string | undefined;

const MOST_INVENTED_LINES = 10_000;

/** One way through the reference's draws and open choices. Past its end, each takes its first outcome. */
export class Branch {
  /** Each outcome taken, and of how many. `isDraw` is false for a choice that the handout leaves open. */
  readonly steps: { outcome: number; of: number; isDraw: boolean }[] = [];
  private used = 0;

  /** Starts the reference again along this branch. `beforeStep` may throw to abandon it. */
  follow(
    reference: Reference,
    print: (text: string) => void,
    beforeStep?: (used: number) => void,
  ): Invocation {
    this.used = 0;
    const take = (of: number, isDraw: boolean): number => {
      beforeStep?.(this.used);
      const step = this.steps[this.used] ?? { outcome: 0, of, isDraw };
      this.steps[this.used] = step;
      this.used++;
      return step.outcome;
    };
    return reference({
      print,
      warn: () => undefined,
      random: { draw: (outcomes) => take(outcomes, true) },
      either: (...options) => options[take(options.length, false)] as (typeof options)[0],
    });
  }

  /** Moves to the next branch that differs in a step just used, past the first `kept`. False when none is left. */
  advance(kept = 0): boolean {
    this.steps.length = this.used;
    for (let last = this.steps.at(-1); last && this.steps.length > kept; last = this.steps.at(-1)) {
      last.outcome++;
      if (last.outcome < last.of) return true;
      this.steps.pop();
    }
    return false;
  }

  copy(): Branch {
    const copy = new Branch();
    for (const step of this.steps.slice(0, this.used)) copy.steps.push({ ...step });
    copy.used = this.used;
    return copy;
  }
}

export interface Replay extends Exchange {
  /** Undefined if it was stopped before its end. */
  exit: number | undefined;
  questions: Question[];
}

/** The reference's dialogue along a branch: `typed` first, then the plan's answers, up to `most` lines. */
export function replay(
  reference: Reference,
  branch: Branch,
  typed: readonly { text: string }[],
  plan: Plan,
  most = Infinity,
): Replay {
  const result: Replay = { output: '', inputs: [], questions: [], exit: undefined };
  const timesAsked = new Map<string, number>();
  const invocation = branch.copy().follow(reference, (text) => {
    result.output += text;
  });
  let step = invocation.next();
  while (!step.done) {
    const { prompt } = step.value;
    const index = result.inputs.length;
    const askedBefore = timesAsked.get(prompt) ?? 0;
    timesAsked.set(prompt, askedBefore + 1);
    const text = typed[index]?.text ?? plan(step.value, askedBefore, index);
    if (text !== undefined) {
      result.inputs.push({ text, at: result.output.length });
      result.questions.push(step.value);
    }
    if (result.inputs.length >= most) return result;
    if (index > typed.length + MOST_INVENTED_LINES) {
      throw new UsageError(
        `The reference still asks ${JSON.stringify(prompt)} after ${MOST_INVENTED_LINES} lines. The first valid answer to each question must lead to the end.`,
      );
    }
    step = invocation.next(text && withoutNewline(text));
  }
  return { ...result, exit: step.value };
}
