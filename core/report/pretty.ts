import { groupBy } from '../support/group-by';
import { visible } from '../support/visible';
import { count, someOf } from '../support/words';
import { explain, headline, PLAIN, type Paint } from './explain';
import { groupByMistake } from './mistakes';
import { failuresOf, suiteOf, type FailedCase, type Report } from './report';

/** For a person: each mistake once, then a line for each suite. */
export function pretty(report: Report, paint: Paint = PLAIN): string {
  const mistakes = groupByMistake(failuresOf(report)).map(
    (group) => `${tellMistake(group, paint).join('\n')}\n`,
  );
  return [...mistakes, ...summary(report, paint), ''].join('\n');
}

export function tellMistake(
  group: readonly [FailedCase, ...FailedCase[]],
  paint: Paint = PLAIN,
): string[] {
  const [first] = group;
  const title = first.cause === 'build' ? 'the build' : headline(first.file, first);
  return [`${paint.red('FAIL')} ${title}`, ...mistakeBody(group, paint).map((line) => `  ${line}`)];
}

export function mistakeBody(
  [first, ...rest]: readonly [FailedCase, ...FailedCase[]],
  paint: Paint = PLAIN,
): string[] {
  const lines = explain(first, paint);
  if (rest.length > 0 && first.cause !== 'build') {
    const names = someOf(
      rest.map(({ name }) => name.slice(name.indexOf('/') + 1)),
      3,
    );
    lines.push(visible(`The same mistake fails ${count(rest.length, 'more case')}: ${names}.`));
  }
  if (first.rerun) lines.push(`${paint.dim('Run it again:')} ${visible(first.rerun)}`);
  return lines;
}

export function summary(report: Report, paint: Paint = PLAIN): string[] {
  const suites = [...groupBy(report.cases, ({ name }) => visible(suiteOf(name)))];
  const width = Math.max(0, ...suites.map(([suite]) => suite.length));
  const rows = suites.map(([suite, cases]) => {
    const passed = cases.filter(({ status }) => status === 'passed').length;
    const mark = passed === cases.length ? paint.green('PASS') : paint.red('FAIL');
    return `${mark} ${suite.padEnd(width)}  ${passed} of ${cases.length} passed`;
  });
  const leftOut =
    report.leftOut > 0
      ? `, ${report.leftOut} left out (scope: replica, which the handout does not require)`
      : '';
  return [...rows, paint.bold(`Total: ${report.passed} passed, ${report.failed} failed`) + leftOut];
}
