import { url as debuggerUrl } from 'node:inspector';
import { createContext, Script } from 'node:vm';
import type { Golden } from '../../core/judge/golden';
import { sleepLimit } from '../../core/judge/limits';
import { withDefaults, type Settings } from '../../core/judge/transcript/settings';
import type { Program } from '../../core/runtime';
import { lazy } from '../../core/support/lazy';
import { MIB } from '../../core/support/sizes';
import { errorCode } from '../../core/support/usage-error';

const CALL = new Script('call()');
const emptyContext = lazy(() => createContext());

/** The program, made to throw where an endless loop would hang the test or fill its memory. */
export function limitProgram(program: Program, goldens: Golden[], flags: Settings): Program {
  const limits = goldens.map(({ settings }) => withDefaults({ ...settings, ...flags }));
  // This is time by the clock, which a busy machine stretches, so the longer limit applies.
  const seconds = sleepLimit(Math.max(...limits.map(({ timeout }) => timeout)));
  const outputLimit = Math.max(...limits.map((each) => each.outputLimit));
  const longestGolden = Math.max(...goldens.map(({ output }) => output.length));
  return {
    ...program,
    *run(io) {
      let room = longestGolden + outputLimit * MIB;
      const print = (text: string): void => {
        room -= String(text).length;
        if (room < 0) throw new Error(`It printed over ${outputLimit} MiB more than the golden.`);
        io.print(text);
      };
      const dialogue = program.run({ ...io, print, println: (text = '') => print(`${text}\n`) });
      let step = callWithin(seconds, () => dialogue.next());
      while (!step.done) {
        const line = yield step.value;
        step = callWithin(seconds, () => dialogue.next(line));
      }
    },
  };
}

/** Only `vm` can interrupt code in its own thread. */
function callWithin<T>(seconds: number, call: () => T): T {
  // A breakpoint is no endless loop.
  if (debuggerUrl()) return call();
  try {
    const context = Object.assign(emptyContext(), { call });
    return CALL.runInContext(context, {
      timeout: Math.ceil(1000 * seconds),
      displayErrors: false,
    }) as T;
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`It neither ended nor asked for input in ${seconds} seconds.`);
  }
}
