import { buildPart, closeIfBuilt, type BuildOptions } from '../check/build-part';
import { isVisible, type Case } from '../check/cases';
import { buildFailure, differenceOf } from '../check/check';
import { suiteParts, type Part } from '../check/parts';
import type { Outcome } from '../check/outcome';
import { runCases } from '../check/run-cases';
import { Runner } from '../check/runner';
import type { Row } from '../compare/side-by-side';
import { isOnlyPresentation, type Failure, type Mistake } from '../explain/mistake';
import { passes } from '../compare/verdict';
import { compact, shorten } from '../report/explain';
import type { BuildTools } from '../solution/build-tools';
import type { FailedBuild, SourceCode } from '../solution/built-program';
import { versionsFor } from '../solution/machine/samples';
import type { Solution } from '../solution/solution';
import { SWITCHES } from '../suite/settings';
import { guessesIn } from './decisions/doubts';
import type { Marks, Miss } from './grade';

/** How much of a submission the class report shows. */
const SHOWN = { rows: 400, characters: 300, sourceCharacters: 40_000 };

/** All that is kept of one submission. It is plain JSON data. */
export interface GradedSolution {
  marks: Marks;
  /** By case, for one that failed. */
  details: (Detail | null)[];
  /** The files that make up its programs. */
  sources: Record<string, string>;
  notes: string[];
  /** Of its compilers and interpreters. */
  versions?: string[];
}

export interface Detail extends Pick<Failure, 'cause' | 'hint'> {
  mistakes: Mistake[];
  difference?: Row[];
}

export interface GradeOptions extends Pick<BuildOptions, 'stopEarly' | 'recall'> {
  /** Sees the results so far, after each case. */
  onCase?(graded: GradedSolution): void;
}

/** Builds each program of one solution, and runs every case. */
export async function gradeSolution(
  solution: Solution,
  cases: readonly Case[],
  tools: BuildTools,
  options: GradeOptions = {},
): Promise<GradedSolution> {
  const graded: GradedSolution = { marks: [], details: [], sources: {}, notes: [] };
  const indexOf = new Map(cases.map((testCase, index) => [testCase, index]));
  const final = new Set<Case>();
  const keep = (testCase: Case, failure: Failure | undefined, outcome?: Outcome): void => {
    if (final.has(testCase)) return;
    const index = indexOf.get(testCase) as number;
    graded.marks[index] = failure ? missOf(testCase, failure, outcome) : null;
    graded.details[index] = failure ? detailOf(testCase, failure, outcome) : null;
  };
  const onCase =
    options.onCase &&
    ((testCase: Case, _: number, soFar: () => Outcome): void => {
      const outcome = soFar();
      keep(testCase, outcome.failure, outcome);
      options.onCase?.(graded);
    });

  const built = new Map<Part, Runner | FailedBuild>();
  async function build(part: Part): Promise<Runner | FailedBuild> {
    const onNote = (note: string): void => void graded.notes.push(note);
    const made = await buildPart(solution, part, tools, { ...options, mayGuess: true, onNote });
    built.set(part, made);
    const code = made instanceof Runner ? made.program.code : undefined;
    for (const [name, text] of [...(code ?? solution).sources].slice(0, 10))
      graded.sources[name] = shorten(text, SHOWN.sourceCharacters);
    if (code?.unseeded && part.cases.some(isSeeded)) onNote(unseededNote(code.unseeded));
    return made;
  }

  try {
    for (const { part, due } of stepsFor(suiteParts(cases))) {
      const program = built.get(part) ?? (await build(part));
      if (program instanceof Runner) {
        for (const [testCase, outcome] of await runCases(due, program, { jobs: 1, onCase }))
          keep(testCase, outcome.failure, outcome);
      } else {
        const told = due.find(isVisible) ?? due[0];
        for (const testCase of due)
          keep(testCase, buildFailure(program, part.settings.file, testCase === told));
      }
      for (const testCase of due) final.add(testCase);
      if (due.length < part.cases.length) continue;
      built.delete(part);
      closeIfBuilt(program);
    }
  } finally {
    built.forEach(closeIfBuilt);
  }
  return { ...graded, versions: versionsFor(solution.sources.keys(), tools) };
}

/** No hidden case runs before a visible one, or one program could save its input for another to print. */
function stepsFor(parts: readonly Part[]): { part: Part; due: readonly Case[] }[] {
  const early = parts.filter(({ cases }) => cases.some(isVisible));
  // runCases keeps that order within a program, so the last needs no step for its visible cases alone.
  const last = early.splice(-1);
  const late = parts.filter((part) => !last.includes(part) && !part.cases.every(isVisible));
  return [
    ...early.map((part) => ({ part, due: part.cases.filter(isVisible) })),
    ...[...last, ...late].map((part) => ({ part, due: part.cases })),
  ];
}

/** A reference follows any generator, so there the seed decides no verdict. */
function isSeeded({ golden, dialogue }: Case): boolean {
  return golden.meta.seed !== undefined && !dialogue;
}

function unseededNote({ name, file, line }: NonNullable<SourceCode['unseeded']>): string {
  return `It uses ${name} (${file} line ${line}), which a seed does not reach, so it can fail a seeded case and still be correct.`;
}

function missOf(testCase: Case, failure: Failure, outcome: Outcome | undefined): Miss {
  return {
    cause: failure.cause,
    isOnlyPresentation: isOnlyPresentation(failure),
    forgivenBy: outcome ? forgivenBy(testCase, outcome) : [],
    guesses: guessesIn(testCase, failure.mistakes),
    suspectsGolden: failure.mistakes[0]?.suspectsGolden,
  };
}

function detailOf(
  testCase: Case,
  { cause, hint, mistakes }: Failure,
  outcome: Outcome | undefined,
): Detail {
  const cut = (text?: string): string | undefined => text && shorten(text, SHOWN.characters);
  const rows =
    outcome &&
    differenceOf(testCase, {
      ...outcome,
      run: {
        ...outcome.run,
        output: outcome.run.output.slice(0, outcome.expected.output.length + 20_000),
      },
    });
  const difference = rows
    ?.slice(0, SHOWN.rows)
    .map((row) => ({ ...row, expected: cut(row.expected), got: cut(row.got) }));
  if (rows && rows.length > SHOWN.rows)
    difference?.push({ isSame: true, expected: '(and more)', got: '(and more)' });
  return { cause, hint, mistakes: mistakes.map(compact), ...(difference && { difference }) };
}

function forgivenBy({ settings }: Case, { expected, run }: Outcome): number[] {
  const names = Object.keys(SWITCHES);
  const passesWith = (set: number): boolean =>
    passes(expected, run, {
      ...settings,
      ...Object.fromEntries(names.flatMap((name, bit) => (set & (1 << bit) ? [[name, true]] : []))),
    });
  const all = 2 ** names.length - 1;
  if (!passesWith(all)) return [];
  // A tolerance without which even all the others fail is in every set.
  const needed = names.reduce(
    (set, _, bit) => (passesWith(all ^ (1 << bit)) ? set : set | (1 << bit)),
    0,
  );
  const found: number[] = [];
  for (let set = Math.max(needed, 1); set <= all; set++) {
    const isNew =
      (set & needed) === needed && !found.some((smaller) => (smaller & set) === smaller);
    if (isNew && passesWith(set)) found.push(set);
  }
  return found;
}
