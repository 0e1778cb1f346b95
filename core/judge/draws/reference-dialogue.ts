import { simplestAnswer } from './answers';
import type { Plan, Reference } from './branch';
import type { ReferenceDialogue } from './reference-judge';
import { textsMatch } from '../compare/match-text';
import { ANY } from '../transcript/transcript';
import { passes } from '../compare/verdict';
import type { CaseSettings } from '../transcript/settings';
import { requireRepeated, runInProcess } from './in-process';
import { invoke } from '../../runtime/invoke';
import type { Program } from '../../runtime/program';
import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import type { Golden } from '../golden';
import type { Run } from '../run';

const SEEDS_TRIED = 20;

export function referenceOf(program: Program, args: readonly string[] = []): Reference {
  return (host) => invoke(program, args, host);
}

/**
 * The golden as a dialogue that another's program may take differently, if its reference draws or
 * leaves something open there. Undefined where the golden's own text is the one right output.
 */
export function referenceDialogue(
  golden: Golden,
  program: Program,
  rules: CaseSettings,
): ReferenceDialogue | undefined {
  let draws = false;
  let isOpen = false;
  const watched: Program = {
    ...program,
    run: (io) =>
      program.run({
        ...io,
        random: {
          draw(outcomes) {
            draws = true;
            return io.random.draw(outcomes);
          },
        },
        either(ours) {
          isOpen = true;
          return ours;
        },
      }),
  };
  const meta = { ...golden.meta, seed: golden.meta.seed ?? seedFitting(golden, program) };
  const recorded = runInProcess(watched, meta, golden.inputs);
  if ((!draws && !isOpen) || recorded.starvedAt !== undefined || rules.end) return undefined;
  const again = runInProcess(program, meta, golden.inputs);
  const isRight = (run: Run): boolean => passes({ ...golden, attached: undefined }, run, rules);
  // Two runs may differ where the golden has {any}.
  if (!isRight(recorded) || !isRight(again)) requireRepeated(program, recorded, again);
  // A golden that was edited by hand overrules the reference, unless only the draws can differ.
  const isEdited = !isRight(recorded);
  const hadOtherDraws = draws && golden.meta.seed === undefined;
  if (isEdited && !hadOtherDraws) {
    if (!draws) return undefined;
    throw new UsageError(
      `${golden.label} is not what ${program.name} prints under the seed ${golden.meta.seed}, so it cannot judge a random program. Run "goldenrun check" on it to see why.`,
    );
  }

  const lines = golden.inputs.map(({ text }) => text);
  const byPrompt = groupBy(lines.keys(), (index) => recorded.questions[index]?.prompt);
  // Each question gets the lines recorded for it, in order; after those, its own simplest answer.
  const plan: Plan = ({ prompt, answers }, askedBefore, index) =>
    lines[byPrompt.get(prompt)?.[askedBefore] ?? -1] ??
    (answers ? simplestAnswer(answers) : lines[index]);
  return {
    reference: referenceWithAny(
      referenceOf(program, golden.meta.args),
      golden.output,
      recorded.output,
    ),
    plan,
    fixedLines: () => lines,
    mustVary: program.mustVary,
    firstLine: golden.firstLine,
    attached: golden.attached,
    draws,
  };
}

/** For a golden that names no seed: one under which its lines are enough, and the same each time. */
function seedFitting({ meta, inputs }: Golden, program: Program): string {
  const seeds = Array.from({ length: program.random ? SEEDS_TRIED : 0 }, (_, index) => `${index}`);
  const fits = (seed: string): boolean =>
    runInProcess(program, { ...meta, seed }, inputs).starvedAt === undefined;
  return seeds.find(fits) ?? '0';
}

/** The reference, with `{any}` wherever its golden has that in place of what it `printed`. */
function referenceWithAny(reference: Reference, golden: string, printed: string): Reference {
  if (!golden.includes(ANY)) return reference;
  const own = printed.split('\n');
  const patterns = golden
    .split('\n')
    .flatMap((pattern, at) => (pattern.includes(ANY) ? { pattern, line: own[at] } : []));
  const freed = (text: string): string =>
    patterns.find(
      // A bare {any} would fit every line, so it stands only for the one that it replaced.
      ({ pattern, line }) =>
        text !== '' && (pattern === ANY ? text === line : textsMatch(pattern, text, {})),
    )?.pattern ?? text;
  return (host) =>
    reference({ ...host, print: (text) => host.print(text.split('\n').map(freed).join('\n')) });
}
