import { invoke } from '../../runtime/invoke';
import type { Program, Question } from '../../runtime/program';
import { UsageError } from '../../support/usage-error';
import { withoutNewline, type Exchange, type FrontMatter } from '../transcript/transcript';
import type { Run } from '../run';

const TIME_OF_DAY = /\d+(:\d+)+(\.\d+)?/g;

interface InProcess {
  run: Run;
  /** Gives a line, with its newline, or the end of input. Returns what is asked next, if anything. */
  answer(line: string | undefined): Question | undefined;
  firstQuestion: Question | undefined;
}

/** Runs the generator itself: no child process, and every read is seen. */
export function startInProcess(
  program: Program,
  { args = [], seed, stderr, end }: FrontMatter,
  onOutput?: (text: string) => void,
): InProcess {
  const run: Run = { output: '', inputs: [], stderr: '' };
  const invocation = invoke(program, args, {
    seed,
    warn(text) {
      run[stderr === 'merged' ? 'output' : 'stderr'] += text;
    },
    print(text) {
      run.output += text;
      onOutput?.(text);
    },
  });

  function step(line?: string): Question | undefined {
    try {
      const next = invocation.next(line);
      if (!next.done) return next.value;
      run.exitCode ??= next.value;
    } catch (error) {
      if (error instanceof UsageError) throw error;
      run.stderr += (error as Error).stack ?? String(error);
      run.exitCode = 1;
      run.uncaught = 'error';
    }
    return undefined;
  }

  function answer(text: string | undefined): Question | undefined {
    if (text === undefined && end === 'waiting') {
      run.endedWaiting = true;
      return undefined;
    }
    if (text === undefined) {
      run.starvedAt = run.output.length;
      return step();
    }
    run.inputs.push({ text, at: run.output.length, seen: true });
    // readline also ends a line at a lone CR.
    return withoutNewline(text).split('\r').map(step).at(-1);
  }

  return { run, answer, firstQuestion: step() };
}

/** The run, and the question that each line answered. */
export function runInProcess(
  program: Program,
  meta: FrontMatter,
  lines: readonly { text: string }[],
): Run & { questions: Question[] } {
  const { run, answer, firstQuestion } = startInProcess(program, meta);
  const questions: Question[] = [];
  let asked = firstQuestion;
  while (asked) {
    const line = lines[questions.length];
    questions.push(asked);
    asked = answer(line?.text);
  }
  return { ...run, questions };
}

/**
 * Throws unless a reference gave the same dialogue twice, under one seed and the same lines. It is
 * run many times in one process, so with `let points = 0` outside `run` it would fail right programs.
 */
export function requireRepeated({ name }: Program, first: Exchange, second: Exchange): void {
  // A clock may have moved on, which {any} in a golden covers.
  const linesOf = ({ output }: Exchange): string[] =>
    output.replace(TIME_OF_DAY, '{any}').split('\n');
  const once = linesOf(first);
  const then = linesOf(second);
  const longer = once.length > then.length ? once : then;
  const at = longer.findIndex((_, index) => once[index] !== then[index]);
  if (at < 0) return;
  const quote = (line = ''): string => JSON.stringify(line.slice(0, 200));
  throw new UsageError(
    `The reference ${name} does not repeat itself: with the same input, one run prints ${quote(once[at])} and another ${quote(then[at])}. Keep its variables inside run(), draw only from io.random, and print only with io.`,
  );
}
