import { groupBy } from '../../support/group-by';
import { escapeMarkup } from './markup';
import { caseText } from './list-mistakes';
import { suiteOf, type CaseResult, type Report } from './report';

type Row = CaseResult | { name: string; status: 'skipped'; seconds: 0 };

export function junit(report: Report): string {
  const skipped = report.leftOutCases.map((name): Row => ({ name, status: 'skipped', seconds: 0 }));
  const rows = [...report.cases, ...skipped];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totals('goldenrun', rows)}>`,
    ...[...groupBy(rows, ({ name }) => suiteOf(name))].flatMap(([suite, cases]) => [
      `  <testsuite${totals(suite, cases)}${attributes({ skipped: having('skipped', cases) })}>`,
      ...cases.map(testcase),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

function testcase(row: Row): string {
  const start = `    <testcase${attributes({ name: row.name, classname: suiteOf(row.name), time: row.seconds })}`;
  if (row.status === 'passed') return `${start}/>`;
  if (row.status === 'skipped') return `${start}><skipped message="scope: replica"/></testcase>`;
  const text = escapeMarkup(caseText(row).join('\n'));
  return `${start}><failure${attributes({ type: row.cause, message: row.hint })}>${text}</failure></testcase>`;
}

function totals(name: string, rows: readonly Row[]): string {
  const time = rows.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return attributes({
    name,
    tests: rows.length,
    failures: having('failed', rows),
    errors: 0,
    time,
  });
}

function having(status: Row['status'], rows: readonly Row[]): number {
  return rows.filter((row) => row.status === status).length;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([key, value]) => ` ${key}="${escapeMarkup(String(value))}"`)
    .join('');
}
