// A results folder that the third release, commit b180347, wrote. Nothing in release-3/ may be changed.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { goldenrun, PATIENT } from './commands';
import { folderWith, read, writeTree } from './folders';
import { scoresIn } from './grading-stand-ins';

const SAMPLE = join(__dirname, 'release-3');
/** Essay and Halves have overrides. Miles and Retracts have a no against a guess of yes. */
const SCORES = scoresIn(SAMPLE, 'results');

function copyOfSample() {
  const cwd = folderWith();
  cpSync(SAMPLE, cwd, { recursive: true });
  const flags = ['--out', 'results', '--no-sandbox'];
  return { cwd, grade: (...words) => goldenrun(['grade', 'suite', ...words, ...flags], { cwd }) };
}

test('--add keeps every score and explanation, and a decision reaches the late student', async () => {
  const { cwd, grade } = copyOfSample();
  expect((await grade('late', '--add', '--ignore-case')).stderr).toContain('nothing to --add to');
  // The second time, it reads what it wrote itself the first.
  for (const flags of [[], ['--gradebook', 'gradebook.csv']]) {
    expect((await grade('late', '--add', ...flags)).status).toBe(0);
    expect(scoresIn(cwd, 'results')).toEqual({ ...SCORES, tardy: 0 });
    expect(read(cwd, 'results/feedback/miles_2.txt')).toContain('1.33 miles');
    expect(read(cwd, 'results/review.csv')).toContain('1.33333 km,yes for 1 of 2,yes,More digits');
  }
  expect(read(cwd, 'results/gradebook.csv')).toMatch(/Halves,7,S,4\.5\nEssay,8,S,2\nTardy,9,S,0\n/);
});

test('a regrade heeds each decision and override, under new points', async () => {
  const { cwd, grade } = copyOfSample();
  writeTree(cwd, { 'suite/goldenrun.json': '{ "points": 4, "presentationCredit": 0.5 }' });
  // The one row for the digits showed Longer's, and so Shorter is asked about anew.
  const decided = Object.entries(SCORES).filter(([student]) => student !== 'shorter');
  const doubled = Object.fromEntries(decided.map(([student, score]) => [student, 2 * score]));
  for (const isRepeat of [false, true]) {
    const { stdout, stderr } = await grade('class', ...PATIENT);
    expect(stdout.includes('had not changed')).toBe(isRepeat);
    expect(stderr.includes('The earlier grades.csv is kept')).toBe(!isRepeat);
    expect(scoresIn(cwd, 'results')).toMatchObject(doubled);
    const rows = parse(read(cwd, 'results/review.csv'), { columns: true });
    expect(rows.filter(({ why }) => why)).toMatchObject([{ credit: 'yes' }]);
  }
});
