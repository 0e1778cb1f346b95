// Puts one case to a program, in the worker's Python.
import { posix } from 'node:path';
import { conversationOf } from '../../../../check/runner';
import type { Conversation } from '../../../../execute/dialogue/conversation';
import type { Case } from '../../../../judge/case';
import { lastWordsOf, readTrace } from '../../../../judge/compare/crashed';
import type { Run } from '../../../../judge/run';
import { hostOptions } from '../../../../languages/python/hooks';
import { TRAITS } from '../../../../languages/python/traits';
import { filesForCase } from '../../../../languages/workplace-files';
import { MIB } from '../../../../support/sizes';
import { isMisspeltModule } from '../../python-library';
import { resetClocks } from './clock';
import { HOST_FILE, type Interpreter } from './interpreter';
import type { PlayedCase, RunProgress, RunRequest } from './messages';
import { Session, STOP } from './session';

const PROJECT = '/work';

export interface Stage {
  python: Interpreter;
  /** Where the stream of each seed starts. */
  streams: ReadonlyMap<string, string>;
  onProgress(progress: RunProgress): void;
}

export function playCase(testCase: Case, request: RunRequest, stage: Stage): PlayedCase {
  const { python } = stage;
  const { entry } = request.program;
  const conversation = conversationOf(testCase);
  const { args = [], writes = [], settings } = conversation;
  const folder = posix.join(PROJECT, request.program.cwd);
  python.disk.reset();
  python.disk.add(PROJECT, filesForCase(request.program, testCase.golden.attached));
  python.disk.add(folder, []);
  resetClocks();

  const script = posix.relative(folder, posix.join(PROJECT, entry));
  const argv = [HOST_FILE, hostOptions(entry, new Map()).once, script, ...args];
  const session = new Session(conversation, request.allowances, stage.onProgress);
  try {
    python.call('run_case', [folder, argv, environmentOf(conversation, stage.streams)], session);
  } catch (error) {
    if (error !== STOP) noteEnding(error, session);
  }
  session.finish();

  const { run, prompt, slowestAnswer } = session;
  run.stderr = run.stderr.replaceAll(`${PROJECT}/`, '');
  for (const { name, bytes } of writes) {
    const mostBytes = bytes.length + settings.outputLimit * MIB;
    run.written = { ...run.written, [name]: python.disk.readWritten(folder, name, mostBytes) };
  }
  const traced = readTrace(run, settings, TRAITS.traces);
  return { run: traced, prompt, slowestAnswer, want: wantOf(session, traced, testCase) };
}

function environmentOf(
  { seed, feed, settings }: Conversation,
  streams: Stage['streams'],
): Record<string, string | undefined> {
  const isWatched = feed === 'turns' || settings.end === 'waiting';
  return {
    ...(seed !== undefined && { GOLDENRUN_SEED: seed, GOLDENRUN_STREAM: streams.get(seed) }),
    ...(isWatched && { GOLDENRUN_TURNS: '1' }),
  };
}

/** The ways out of Python that pass launch.py by: `os._exit`, `os.abort` and the engine's own stack. */
function noteEnding(error: unknown, session: Session): void {
  const { name, status } = error as { name?: string; status?: number };
  if (name === 'ExitStatus') session.run.exitCode = (status ?? 0) & 255;
  else if (name === 'RangeError' || name === 'InternalError') session.want = { need: 'stack' };
  else if (error instanceof WebAssembly.RuntimeError) session.run.signal = 'SIGABRT';
  else throw error;
}

/** A program may do without a module that it lacks, as in `try: import colorama`. Then its run counts. */
function wantOf(session: Session, run: Run, { golden, settings }: Case): PlayedCase['want'] {
  const { want, lackedModule: name } = session;
  const lastWords = lastWordsOf(run, settings);
  if (want) return want;
  if (/^RecursionError: Stack overflow/m.test(lastWords)) return { need: 'stack' };
  // The library itself asks for these, as `multiprocessing` does for `_multiprocessing`.
  const inner = run.uncaught && /No module named '(_\w+|tzdata)'/.exec(lastWords)?.[1];
  if (inner) return { need: 'module', name: inner.replace(/^_/, '') };
  if (name === undefined || isMisspeltModule(name)) return undefined;
  const hasGivenUp = run.uncaught
    ? lastWords.includes(`No module named '${name}'`)
    : run.output.includes(name) ||
      run.exitCode !== 0 ||
      (run.inputs.length === 0 && golden.inputs.length > 0);
  return hasGivenUp && !run.limit ? { need: 'module', name } : undefined;
}
