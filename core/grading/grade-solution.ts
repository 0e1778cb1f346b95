import { closeIfBuilt } from '../check/best-build';
import { buildPart, type BuildOptions } from '../check/build-part';
import type { Case } from '../judge/case';
import { isVisible } from '../judge/golden';
import { buildFailure } from '../judge/results';
import { suiteParts, type Part } from '../check/parts';
import type { Outcome } from '../judge/outcome';
import { runCases } from '../check/run-cases';
import { Runner } from '../check/runner';
import type { Failure } from '../judge/explain/mistake';
import { shorten } from '../judge/report/show-mistake';
import type { BuildTools } from '../languages/build-tools';
import type { FailedBuild, Source } from '../judge/source';
import { versionsFor } from '../languages/machine/proof';
import type { Solution } from '../languages/solution';
import type { Marks } from './grade';
import { markFailure, type Detail } from './marking';
import { remarksOn } from './remarks';

/** How much of a program's source the class report shows. */
const SHOWN_FILES = 10;
const SHOWN_CHARACTERS = 40_000;

/** All that is kept of one submission. It is plain JSON data. */
export interface GradedSolution {
  marks: Marks;
  /** By case, for one that failed. */
  details: (Detail | null)[];
  /** The files that make up its programs. */
  sources: Record<string, string>;
  notes: string[];
  remarks?: string[];
  /** Of its compilers and interpreters. */
  versions?: string[];
}

interface GradeOptions extends Pick<BuildOptions, 'stopEarly' | 'recall'> {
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
  const remarks = new Set<string>();
  const keep = (testCase: Case, failure: Failure | undefined, outcome?: Outcome): void => {
    if (final.has(testCase)) return;
    const index = indexOf.get(testCase) as number;
    const marked = failure && markFailure(testCase, failure, outcome);
    graded.marks[index] = marked?.miss ?? null;
    graded.details[index] = marked?.detail ?? null;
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
    const code = made instanceof Runner ? made.program.source : undefined;
    const files = code?.files.size ? code.files : solution.sources;
    for (const [name, text] of [...files].slice(0, SHOWN_FILES))
      graded.sources[name] = shorten(text, SHOWN_CHARACTERS);
    if (code?.unseeded && part.cases.some(isSeeded)) onNote(unseededNote(code.unseeded));
    return made;
  }

  try {
    for (const { part, due } of stepsFor(suiteParts(cases))) {
      const program = built.get(part) ?? (await build(part));
      if (program instanceof Runner) {
        const outcomes = await runCases(due, program, { jobs: 1, onCase });
        for (const [testCase, outcome] of outcomes) keep(testCase, outcome.failure, outcome);
        if (due.length === part.cases.length)
          for (const remark of remarksOn(outcomes)) remarks.add(remark);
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
  return {
    ...graded,
    remarks: [...remarks],
    versions: versionsFor(solution.sources.keys(), tools),
  };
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

/** Where a reference judges the case, any draws can pass, so the seed does not matter. */
function isSeeded({ golden, dialogue }: Case): boolean {
  return golden.meta.seed !== undefined && !dialogue;
}

function unseededNote({ name, file, line }: NonNullable<Source['unseeded']>): string {
  return `It uses ${name} (${file} line ${line}), which a seed does not reach, so it can fail a seeded case and still be correct.`;
}
