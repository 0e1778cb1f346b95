import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type { Report } from '../../core/judge/report/report';
import { groupBy } from '../../core/support/group-by';
import { replaceOnce } from '../testing/replace-once';
import { CPP, JAVA, PYTHON, sourceOf } from './assignments';
import { built, folderOf, timed } from './workspace';

const RUNS = 1000;
const READS_FIRST = replaceOnce(
  sourceOf(PYTHON),
  'print(MENU)\n    choice = input()',
  'choice = input()\n    print(MENU)',
);
const ELO = 'transcripts/chess-elo/handout-sample.transcript';

/** What is run, on which golden, and its file's name and text. */
const SUBJECTS = [
  ['Java, fresh JVMs', ELO, JAVA.file, sourceOf(JAVA)],
  ['C++', 'transcripts/rpsls/handout-sample-2.transcript', CPP.file, sourceOf(CPP)],
  ['JavaScript', ELO, 'elo.js', readFileSync('dist/chess-elo.js', 'utf8')],
  ['Python', ELO, PYTHON.file, sourceOf(PYTHON)],
  ['Python that reads before it prompts', ELO, PYTHON.file, READS_FIRST],
] as const;

/** Whether the `turns` feed gives one verdict, run after run, while every core is busy. */
export function measureTurns(): void {
  const load = Array.from({ length: availableParallelism() }, () =>
    spawn('sh', ['-c', 'while :; do :; done']),
  );
  try {
    for (const [title, golden, file, source] of SUBJECTS) {
      const text = readFileSync(golden);
      const suite = folderOf(Array.from({ length: RUNS }, (_, run) => [`${run}.transcript`, text]));
      const flags = ['--solution', folderOf([[basename(file), source]]), '--feed=turns', '--fresh'];
      const { stdout } = timed([
        ...built('goldenrun'),
        'check',
        suite,
        ...flags,
        '--reporter=json',
      ]);
      const verdicts = groupBy((JSON.parse(stdout) as Report).cases, (result) =>
        result.status === 'passed' ? 'passed' : `${result.cause} at line ${result.line}`,
      );
      const counts = Array.from(verdicts, ([verdict, { length }]) => `${length} ${verdict}`);
      console.log(`${title}: ${counts.join(', ')}`);
    }
  } finally {
    for (const spinner of load) spinner.kill();
  }
}
