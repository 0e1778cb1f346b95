import { program as chessElo } from '../../programs/chess-elo/program';
import { program as gameShow } from '../../programs/game-show/program';
import { program as rockPaperScissors } from '../../programs/rock-paper-scissors/program';
import { program as rpsls } from '../../programs/rpsls/program';
import { C, CPP, JAVA, PYTHON } from './assignments';
import { race, type Race } from './race';
import {
  checking,
  checkingAsStudent,
  checkingTypeScript,
  checkingWithoutProc,
  deciding,
  grading,
  regrading,
  wholeRun,
} from './rows';

/** The ratio is given as times the baseline's `time`, or its `speed`. */
type Row = [work: string, unit: 'time' | 'speed', prepare: () => Race];

const ROWS: Row[] = [
  ...(
    [
      [rockPaperScissors, 'handout-sample'],
      [rpsls, 'handout-sample-2'],
      [gameShow, 'show-of-four-games'],
      [chessElo, 'handout-sample'],
    ] as const
  ).map(([program, golden]): Row => [
    `a whole run of ${program.name}`,
    'time',
    () => wholeRun(program, golden),
  ]),
  ['check, 200 goldens', 'speed', () => checking(chessElo, 200)],
  [
    'check --in-process, 10,000 goldens',
    'speed',
    () => checking(chessElo, 10_000, 200, '--in-process'),
  ],
  ...Object.entries({ Python: PYTHON, 'C++': CPP, Java: JAVA }).map(([name, assignment]): Row => [
    `check without /proc, 30 goldens in ${name}`,
    'time',
    () => checkingWithoutProc(assignment),
  ]),
  ["a student's check, 10 goldens in Java", 'time', () => checkingAsStudent(JAVA, 10)],
  ['check, 2 goldens in TypeScript', 'time', () => checkingTypeScript(2)],
  ['check, 30 goldens in TypeScript', 'time', () => checkingTypeScript(30)],
  ['grade, 50 in Python', 'speed', () => grading(PYTHON, 50)],
  ['grade, 50 in C++', 'speed', () => grading(CPP, 50)],
  ['grade, 50 in C', 'speed', () => grading(C, 50)],
  ['grade, 100 in Java', 'speed', () => grading(JAVA, 100, 10)],
  ['grade again, 50 in Python, only review.csv changed', 'speed', () => deciding(PYTHON, 50)],
  ['grade again, 50 in Python, one golden changed', 'speed', () => regrading(PYTHON, 50)],
  ['grade again, 50 in C++, one golden changed', 'speed', () => regrading(CPP, 50)],
];

/** Prints the table of speeds: the rows whose title matches `word`. */
export function measureSpeed(word = ''): void {
  console.log('| Work | Ours | Baseline | Ratio |\n| --- | --- | --- | --- |');
  for (const [work, unit, prepare] of ROWS.filter(([title]) => new RegExp(word).test(title))) {
    const { ours, baseline } = race(prepare());
    const ratio = unit === 'time' ? ours / baseline : baseline / ours;
    const times = [ours, baseline].map((seconds) => `${seconds.toPrecision(3)} s`);
    console.log(`| ${work} | ${times.join(' | ')} | ${ratio.toPrecision(3)}x its ${unit} |`);
  }
}
