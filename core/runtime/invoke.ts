import { parseFlags } from './flags';
import { createIo } from './io';
import type { Io, Program, Question } from './program';
import { freshSeed, seededRandom, type Random } from './random';

/** Where a program's output goes, and where its chance comes from. */
export interface Host {
  print(text: string): void;
  warn(text: string): void;
  /** Used unless the arguments give `--seed`. */
  seed?: string | undefined;
  /** These replace the seeded stream and our own decisions, for a search over both. */
  random?: Random;
  either?: Io['either'];
}

/** Yields to wait for a line, takes undefined at the end of input, and returns the exit code. */
export type Invocation = Generator<Question, number, string | undefined>;

/** One run of a program, from its flags to its exit code. Every host drives this, so they agree. */
export function* invoke(program: Program, args: readonly string[], host: Host): Invocation {
  const request = parseFlags(program, args);
  if (request.kind === 'refuse') {
    host.warn(`${program.name}: ${request.problem}. Try --help.\n`);
    return 2;
  }
  if (request.kind === 'show') {
    host.print(request.text);
    return 0;
  }

  let stream = host.random;
  const draw = (outcomes: number): number => {
    stream ??= seededRandom(request.values.seed ?? host.seed ?? freshSeed());
    return stream.draw(outcomes);
  };
  const dialogue = program.run(
    createIo({
      print: (text) => host.print(text),
      random: { draw },
      flags: request.values,
      either: host.either ?? ((ours) => ours),
    }),
  );

  let step = dialogue.next();
  for (let isFirstLine = true; !step.done; isFirstLine = false) {
    let line = yield step.value;
    if (line === undefined) {
      host.warn(`${program.name}: the input ended before the program had finished.\n`);
      return 1;
    }
    if (isFirstLine) line = line.replace(/^\uFEFF/, '');
    if (request.echo) host.print(`${line}\n`);
    step = dialogue.next(line);
  }
  return 0;
}
