// `grade` with no process. A test mocks core/grading/grade-solution with this file, and each
// hand-in is a .js file that holds only the name of one of the PROGRAMS.
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { prepareForStudents } from '../../core/check/cases';
import type { GradeRequest } from '../../core/grading/grade-into-folder';
import type { GradedSolution } from '../../core/grading/grade-solution';
import { markFailure } from '../../core/grading/marking';
import type { Case } from '../../core/judge/case';
import { failureOf, type Mistake } from '../../core/judge/explain/mistake';
import { NotASolution, type Solution } from '../../core/languages/solution';
import { findGoldensForStudents } from '../../core/suite/for-students';
import { loadProgram } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import { read } from './folders';

function printing(got: string, kind: Mistake['kind'], doubtful = false): Mistake {
  return {
    cause: 'other',
    hint: `It printed ${got}.`,
    kind,
    doubtful,
    signature: got,
    expected: { text: '2 km', end: 'newline', column: 0 },
    got: { text: got, end: 'newline', column: 0 },
    parts: { expected: '2 km', got },
  };
}

/** The mistake that each makes in a case. */
export const PROGRAMS = {
  right: () => undefined,
  wrong: () => printing('3 km', 'answer'),
  miles: () => printing('2 miles', 'presentation', true),
  leagues: () => printing('2 leagues', 'answer', true),
  /** It passes only a golden that has been mended. */
  mended: ({ golden }) => (/mended/.test(golden.output) ? undefined : printing('4 km', 'answer')),
} satisfies Record<string, (testCase: Case) => Mistake | undefined>;

export function gradeSolution(solution: Solution, cases: readonly Case[]): Promise<GradedSolution> {
  const [name] = solution.sources.values();
  if (name === undefined) throw new NotASolution('It holds no source file.');
  const marked = cases.map((testCase) => {
    const mistake = PROGRAMS[name as keyof typeof PROGRAMS](testCase);
    return mistake && markFailure(testCase, failureOf([mistake]));
  });
  return Promise.resolve({
    marks: marked.map((each) => each?.miss ?? null),
    details: marked.map((each) => each?.detail ?? null),
    sources: {},
    notes: [],
  });
}

/** A call whose paths start from `root`. What it prints goes into `said`. */
export async function requestIn(
  root: string,
  suite: string,
  sources: readonly string[],
  flags: Partial<GradeRequest> = {},
): Promise<GradeRequest & { said: string[] }> {
  const said: string[] = [];
  const say = (line: string): void => void said.push(line.replaceAll(`${root}/`, ''));
  const goldens = findGoldensForStudents([join(root, suite)], BUNDLED_SUITES);
  return {
    cases: await prepareForStudents(goldens, {}, loadProgram),
    sources: sources.map((source) => join(root, source)),
    secrets: [],
    build: 'test',
    jobs: 1,
    sandbox: false,
    commandFor: () => 'goldenrun grade',
    withProgress: (work) => work(() => undefined),
    said,
    say,
    warn: say,
    ...flags,
    out: join(root, flags.out ?? 'out'),
    ...(flags.gradebook && { gradebook: join(root, flags.gradebook) }),
  };
}

/** By student, from a results folder's grades.csv. */
export function scoresIn(...folder: string[]): Record<string, number | undefined> {
  const rows = parse<Record<string, string>>(read(...folder, 'grades.csv'), {
    columns: true,
    relax_column_count: true,
  });
  return Object.fromEntries(
    rows.flatMap(({ student, score }) =>
      student ? [[student, score ? Number(score) : undefined]] : [],
    ),
  );
}
