import { prepareForStudents } from '../../core/check/cases';
import type { Case } from '../../core/judge/case';
import { keyFor } from '../../core/judge/outcome';
import { pointsOf } from '../../core/grading/grade';
import { shorten } from '../../core/judge/report/show-mistake';
import { findGoldens } from '../../core/suite/find-goldens';
import { hiddenByNameNotices } from '../../core/suite/hiding';
import { visible } from '../../core/support/visible';
import { count, someOf } from '../../core/support/words';
import { programs } from '../../programs';
import { loadProgram } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import type { AddCommand } from './options';
import { print, tell } from './terminal';

export const addList: AddCommand = (cli) => {
  cli
    .command('list')
    .description("list a suite's cases with their points and answers, or else the bundled programs")
    .argument('[suite...]', 'a transcript, a folder, or a bundled program')
    .action(async (suites: string[]) => {
      const goldens = findGoldens(suites, BUNDLED_SUITES);
      if (suites.length > 0) {
        for (const notice of hiddenByNameNotices(goldens)) tell(visible(notice));
        const cases = await prepareForStudents(goldens, { includeReplica: true }, loadProgram);
        return printTable(cases.map(rowOf));
      }
      printTable(
        programs.map(({ name, summary }) => {
          const own = goldens.filter(({ meta }) => meta.program === name);
          return [name, `${own.length} goldens`, summary ?? ''];
        }),
      );
    });
};

function rowOf(testCase: Case): string[] {
  const { golden, settings } = testCase;
  const points = count(pointsOf(testCase), 'point');
  return [golden.name, points, settings.visibility ?? 'visible', answersColumn(testCase)];
}

function answersColumn(testCase: Case): string {
  const { golden, dialogue } = testCase;
  if (dialogue?.draws) return 'judged by its reference';
  const answers = golden.answers ?? keyFor(testCase).answersIn(golden);
  const quoted = answers.map((answer) => `"${shorten(answer, 40)}"`);
  return `${golden.answers ? 'stated' : 'inferred'}: ${someOf(quoted, 6) || 'none'}`;
}

function printTable(rows: readonly string[][]): void {
  const cells = rows.map((row) => row.map(visible));
  const widthAt = (column: number): number =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = [0, 1, 2].map(widthAt);
  for (const row of cells) {
    const padded = row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    print(`${padded.join('  ').trimEnd()}\n`);
  }
}
