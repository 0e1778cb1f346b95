import type { Row } from '../compare/side-by-side';
import type { Mistake } from '../explain/mistake';
import { groupBy } from '../../support/group-by';
import { visible } from '../../support/visible';
import { count } from '../../support/words';
import { PLAIN, shorten, type Paint } from './show-mistake';
import { listMistakes } from './list-mistakes';
import { distinctMistakes, standingOf } from './mistakes';
import { failuresOf, suiteOf, type FailedCase, type Report } from './report';

/** For a person: each mistake once, then a line for each suite. */
export function pretty(report: Report, paint: Paint = PLAIN): string {
  const failures = failuresOf(report);
  const rerun = distinctMistakes(failures)[0]?.cases[0].rerun;
  const paragraphs = [
    ...failures.flatMap(({ file, difference }) =>
      difference
        ? [
            [
              paint.bold(visible(`${file} (- expected, + got)`)),
              ...difference.flatMap((row) => rowLines(row, paint)),
            ],
          ]
        : [],
    ),
    ...listMistakes(
      failures,
      paint,
      failures.some(({ difference }) => difference),
    ),
    ...(rerun ? [[`${paint.dim('Run it again:')} ${visible(rerun)}`]] : []),
    summary(report, paint),
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function rowLines({ isSame, expected, got }: Row, paint: Paint): string[] {
  const show = (text: string): string =>
    visible(shorten(text, 500)).replace(/ {1,80}$/, (spaces) => '·'.repeat(spaces.length));
  if (isSame) return [`  ${paint.dim('|')} ${show(got ?? '')}`];
  return [
    ...(expected === undefined ? [] : [paint.green(`  - ${show(expected)}`)]),
    ...(got === undefined ? [] : [paint.red(`  + ${show(got)}`)]),
  ];
}

export function summary(report: Report, paint: Paint = PLAIN): string[] {
  const suites = [...groupBy(report.cases, ({ name }) => visible(suiteOf(name)))];
  const width = Math.max(0, ...suites.map(([suite]) => suite.length));
  const rows = suites.map(([suite, cases]) => {
    const failed = cases.filter((result) => result.status === 'failed');
    const mark = failed.length === 0 ? paint.green('PASS') : paint.red('FAIL');
    return `${mark} ${suite.padEnd(width)}  ${cases.length - failed.length} of ${cases.length} passed${tally(failed)}`;
  });
  const unseen = report.cases.filter(({ waitsUnseen }) => waitsUnseen).length;
  const note = `In ${count(unseen, 'case')}, goldenrun could not see the program wait, and typed when each prompt had arrived. A read that comes before its prompt, or one too many, may have gone unnoticed.`;
  const leftOut =
    report.leftOut > 0
      ? `, ${report.leftOut} left out (scope: replica, which the handout does not require)`
      : '';
  return [
    ...(unseen > 0 ? [note] : []),
    ...(report.ran ? [`Ran ${visible(report.ran.join(', '))}.`] : []),
    ...rows,
    paint.bold(`Total: ${report.passed} passed, ${report.failed} failed`) + leftOut,
  ];
}

const NOUNS = {
  forbidden: ['forbidden name', 'forbidden names'],
  order: ['wrong order of questions', 'wrong orders of questions'],
  run: ['failure to run properly', 'failures to run properly'],
  answer: ['wrong answer', 'wrong answers'],
  doubtful: ['difference from the sample', 'differences from the sample'],
  presentation: ['mistake of wording', 'mistakes of wording'],
} as const;

function tally(failures: readonly FailedCase[]): string {
  const groups = groupBy(distinctMistakes(failures), ({ mistake }) => nounsFor(mistake));
  const counts = [...groups].map(([[one, several], { length }]) => count(length, one, several));
  return counts.length > 0 ? `: ${counts.join(', ')}` : '';
}

function nounsFor(mistake: Mistake): readonly [one: string, several: string] {
  if (mistake.cause === 'forbidden') return NOUNS.forbidden;
  return mistake.reason === 'question order' ? NOUNS.order : NOUNS[standingOf(mistake)];
}
