import type { Dialogue, Io, Program } from '../../runtime';
import { UsageError } from '../../support/usage-error';

const WAYS_TO_ASK = ['askLine', 'askToken', 'askChar', 'askInteger'] as const;

interface Exports {
  default?: Partial<Program> & Exports;
  program?: Partial<Program>;
}

/** The program among a reference's exports. Node puts those of `tsc`'s CommonJS one `default` deeper. */
export function programIn(exports: Exports, file: string): Program {
  const program = [exports, exports.default]
    .flatMap((each) => [each?.program, each?.default])
    .concat(exports as Partial<Program>)
    .find((each) => each?.run);
  if (program?.run?.constructor.name !== 'GeneratorFunction') {
    throw new UsageError(
      `${file} is not a reference. It must have: export default { *run(io) { ... } }`,
    );
  }
  const name = file.replace(/^.*[/\\]|\.\w+$/g, '');
  return { name, ...program, run: checkedRun(program.run.bind(program), file) };
}

/** An instructor's `run`, made to name a missing `yield*`, which would otherwise loop without end. */
function checkedRun(run: Program['run'], file: string): Program['run'] {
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
