import { invoke } from '../../runtime/invoke';
import type { Program, Question } from '../../runtime/program';
import { withoutNewline, type FrontMatter } from '../transcript/transcript';
import type { Run } from '../run';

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
      run.stderr += (error as Error).stack ?? String(error);
      run.exitCode = 1;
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
