import { spawnSync } from 'node:child_process';
import type { CaseOptions } from '../../core/check/cases';
import { caseText } from '../../core/judge/report/list-mistakes';
import type { Report } from '../../core/judge/report/report';
import { findGoldens } from '../../core/suite/find-goldens';
import { checkOptions } from './check-options';
import { repeatFlags } from '../cli/options';
import { builtFile, BUNDLED_SUITES } from '../paths';

export type SuiteOptions = Omit<CaseOptions, 'file' | 'points' | 'visibility'> & {
  inProcess?: boolean;
};

type Test = (name: string, body: () => void) => void;

/** Declares a jest test for each golden of a suite. */
export function testSuite(suite: string, options: SuiteOptions = {}): void {
  const { test } = globalThis as unknown as { test?: Test & { skip: Test } };
  if (!test) throw new Error('testSuite must be called in a test file, where `test` is a global.');
  checkOptions(options, 'The options of testSuite');

  let report: Report | Error | undefined;
  for (const { name, meta, settings } of findGoldens([suite], BUNDLED_SUITES)) {
    const target = options.solution ?? options.command ?? settings.model;
    const skipsReplica = target !== undefined && !options.includeReplica;
    (skipsReplica && meta.scope === 'replica' ? test.skip : test)(name, () => {
      report ??= spawnCheck(suite, options);
      if (report instanceof Error) throw report;
      const result = report.cases.find((each) => each.name === name);
      if (result?.status !== 'passed')
        throw new Error(result ? caseText(result).join('\n') : `${name} did not run.`);
    });
  }
}

/** One run of the command serves every test: it builds once, and is free of jest's time limit and module loader. */
function spawnCheck(suite: string, options: SuiteOptions): Report | Error {
  const args = [
    builtFile('goldenrun'),
    'check',
    suite,
    '--reporter',
    'json',
    ...repeatFlags(options),
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return (status === 0 || status === 1) && stdout
    ? (JSON.parse(stdout) as Report)
    : new Error(stderr);
}
