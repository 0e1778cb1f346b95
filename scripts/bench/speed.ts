import { program as chessElo } from '../../programs/chess-elo/program';
import { program as gameShow } from '../../programs/game-show/program';
import { program as rockPaperScissors } from '../../programs/rock-paper-scissors/program';
import { program as rpsls } from '../../programs/rpsls/program';
import { C, CPP, JAVA, PYTHON } from './assignments';
import { race, type Race } from './race';
import { checking, checkingWithoutProc, grading, regrading, wholeRun } from './rows';

/** `time` is the most that ours may take, `speed` the least that it must gain, as times the baseline. */
type Row = [work: string, aim: { time: number } | { speed: number }, prepare: () => Race];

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
    { time: 1.5 },
    () => wholeRun(program, golden),
  ]),
  ['check, 200 goldens', { speed: 1 }, () => checking(chessElo, 200)],
  [
    'check --in-process, 10,000 goldens',
    { speed: 130 },
    () => checking(chessElo, 10_000, 200, '--in-process'),
  ],
  ...Object.entries({ Python: PYTHON, 'C++': CPP, Java: JAVA }).map(([name, assignment]): Row => [
    `check without /proc, 30 goldens in ${name}`,
    { time: 1.3 },
    () => checkingWithoutProc(assignment),
  ]),
  ['grade, 50 in Python', { speed: 3 }, () => grading(PYTHON, 50)],
  ['grade, 50 in C++', { speed: 1.8 }, () => grading(CPP, 50)],
  ['grade, 50 in C', { speed: 1 }, () => grading(C, 50)],
  ['grade, 100 in Java', { speed: 20 }, () => grading(JAVA, 100, 10)],
  ['grade again, 50 in Python, one golden changed', { speed: 3 }, () => regrading(PYTHON, 50)],
  ['grade again, 50 in C++, one golden changed', { speed: 3 }, () => regrading(CPP, 50)],
];

/** Prints the table of speeds: the rows whose title matches `word`. */
export function speed(word = ''): void {
  console.log('| Work | Ours | Baseline | Ratio | Aim |\n| --- | --- | --- | --- | --- |');
  for (const [work, aim, prepare] of ROWS.filter(([title]) => new RegExp(word).test(title))) {
    const { ours, baseline } = race(prepare());
    const [ratio, unit, goal, isMet] =
      'time' in aim
        ? [ours / baseline, 'time', `at most ${aim.time}x`, ours / baseline <= aim.time]
        : [baseline / ours, 'speed', `${aim.speed}x`, baseline / ours >= aim.speed];
    const cells = [
      work,
      ...[ours, baseline].map((seconds) => `${seconds.toPrecision(3)} s`),
      `${ratio.toPrecision(3)}x its ${unit}`,
      isMet ? goal : `${goal}: MISSED`,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
