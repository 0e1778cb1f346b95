import type { Dialogue, Io, Program } from '../core/runtime';
import { UsageError } from '../core/support/usage-error';

const WAYS_TO_ASK = ['askLine', 'askToken', 'askChar', 'askInteger'] as const;

/** An instructor's `run`, made to name a missing `yield*`, which would otherwise loop without end. */
export function checkedRun(run: Program['run'], file: string): Program['run'] {
  return function* (io) {
    let unasked: string | undefined;
    const requireAsked = (): void => {
      if (unasked === undefined) return;
      throw new UsageError(
        `${file} asks ${JSON.stringify(unasked)} without yield*. Write: yield* io.ask...`,
      );
    };
    function* asking<T>(dialogue: Dialogue<T>): Dialogue<T> {
      unasked = undefined;
      return yield* dialogue;
    }
    const ways = WAYS_TO_ASK.map((way) => [
      way,
      (...[prompt, answers]: Parameters<Io['askLine']>) => {
        requireAsked();
        unasked = prompt;
        return asking<unknown>(io[way](prompt, answers));
      },
    ]);

    const dialogue = run({ ...io, ...(Object.fromEntries(ways) as Partial<Io>) });
    for (let step = dialogue.next(); ; step = dialogue.next(yield step.value)) {
      requireAsked();
      if (step.done) return;
    }
  };
}
