// A term's use of one results folder, in any order, beside a simple model of it.
import { appendFileSync, cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { PROGRAMS, requestIn, scoresIn } from '../../../scripts/testing/grading-stand-ins';
import { stopAfter } from '../../../scripts/testing/grading-stops';
import { gradeIntoFolder } from '../grade-into-folder';
import { ResultsFolder } from './results-folder';

jest.mock('../grade-solution', () =>
  jest.requireActual('../../../scripts/testing/grading-stand-ins'),
);

const GUESSES = { miles: true, leagues: false };
const EDITED = ['grades.csv', 'review.csv', 'report.html', 'feedback/ann.txt', 'notes.txt'];

/** What the folder should hold. */
class Model {
  suite = { lab: 1, points: 1, isMended: false };
  /** The suite of the last finished run, while the folder remembers it. */
  gradedOn;
  programs = {};
  scores;
  credits = {};
  overrides = [];
  /** By `student score`: what that row of overrides.csv was first read against. */
  maxima = {};
  /** Those of the maxima that grades.csv shows. */
  shownMaxima = {};

  canAdd() {
    return JSON.stringify(this.gradedOn) === JSON.stringify(this.suite);
  }

  finishRun(handIns, isAdding) {
    if (this.gradedOn && this.gradedOn.lab !== this.suite.lab) {
      this.credits = {};
      this.overrides = [];
    }
    this.gradedOn = this.suite;
    this.programs = isAdding ? { ...this.programs, ...handIns } : handIns;
    const max = 2 * this.suite.points;
    const keys = this.overrides.map((row) => row.join(' '));
    this.maxima = Object.fromEntries(keys.map((key) => [key, this.maxima[key] ?? max]));
    this.shownMaxima = {};
    this.scores = {};
    for (const [student, program] of Object.entries(this.programs)) {
      const row = this.overrides.findLast(([name]) => name === student);
      const key = row?.join(' ');
      if (row) this.shownMaxima[key] = this.maxima[key];
      this.scores[student] = max * (row ? row[1] / this.maxima[key] : this.shareOf(program));
    }
  }

  shareOf(program) {
    if (program === 'right' || (program === 'mended' && this.suite.isMended)) return 1;
    return (this.credits[program] ?? GUESSES[program]) ? 0.5 : 0;
  }

  forget() {
    this.gradedOn = undefined;
    this.maxima = this.shownMaxima;
  }
}

/** Takes each step both on disk and in the model. */
class Term {
  model = new Model();
  root = folderWith();
  name = 'out';
  /** Every word that was typed into the folder. */
  typed = [];
  steps = 0;

  get out() {
    return join(this.root, this.name);
  }

  async take([step, ...values]) {
    this.steps++;
    await this[step](...values);
    if (!existsSync(this.out)) return;
    const everything = Object.values(filesIn(this.out)).join();
    expect(this.typed.filter((word) => !everything.includes(word))).toEqual([]);
    if (!this.model.scores) return;
    expect(scoresIn(this.out)).toEqual(this.model.scores);
    for (const [student, program] of Object.entries(this.model.programs))
      if (program === 'wrong') expect(read(this.out, `feedback/${student}.txt`)).toContain('3 km');
  }

  async grade(handIns, add, allowed = Infinity, editAfterStop = undefined) {
    const request = await this.request(handIns, add);
    if (add && !this.model.canAdd()) {
      const before = filesIn(this.out);
      await expect(gradeIntoFolder(request)).rejects.toThrow('nothing to --add to');
      expect(filesIn(this.out)).toEqual(before);
      return false;
    }
    const before = filesIn(this.out);
    const { wasStopped, counts } = await stopAfter(allowed, this.out, () =>
      gradeIntoFolder(request),
    );
    if (counts) this.model.finishRun(handIns, add);
    else expect(filesIn(this.out)).toEqual(before);
    if (wasStopped && counts) {
      if (editAfterStop) this.edit(editAfterStop);
      const folder = new ResultsFolder({ ...request, inputs: [] });
      await folder.open();
      await folder.close();
    }
    return wasStopped;
  }

  request(handIns, add) {
    const { lab, points, isMended } = this.model.suite;
    const golden = (n) => `Metres? [${lab}${n}]\n${isMended ? 'mended' : 'Length'}: ${n} km\n`;
    const download = `download-${this.steps}`;
    writeTree(this.root, {
      'suite/goldenrun.json': JSON.stringify({ points, presentationCredit: 0.5 }),
      'suite/one.transcript': golden(1),
      'suite/two.transcript': golden(2),
    });
    for (const [student, program] of Object.entries(handIns))
      writeTree(this.root, { [`${download}/${student}.js`]: program });
    return requestIn(this.root, 'suite', [download], { add, out: this.name });
  }

  decide(program, credit) {
    const file = join(this.out, 'review.csv');
    const row = new RegExp(`(,2 ${program},\\w+,)\\w*`);
    if (!existsSync(file) || !row.test(read(file))) return;
    writeTree(this.out, { 'review.csv': read(file).replace(row, `$1${credit ? 'yes' : 'no'}`) });
    this.model.credits[program] = credit;
  }

  override(student, score) {
    if (!existsSync(join(this.out, 'overrides.csv')))
      writeTree(this.out, { 'overrides.csv': 'student,score,comment\n' });
    appendFileSync(join(this.out, 'overrides.csv'), `${student},${score},${this.newWord()}\n`);
    this.model.overrides.push([student, score]);
  }

  edit(path) {
    const file = join(this.out, path);
    if (existsSync(path === 'notes.txt' ? this.out : file))
      appendFileSync(file, `,,,,,,,,${this.newWord()}\n`);
  }

  changeSuite(change) {
    this.model.suite = { ...this.model.suite, ...change };
  }

  copy(isWhole) {
    if (!existsSync(this.out)) return;
    const from = this.out;
    this.name = `copy-${this.steps}`;
    cpSync(from, this.out, { recursive: true });
    if (isWhole) return;
    rmSync(join(this.out, '.progress'), { recursive: true, force: true });
    this.model.forget();
  }

  newWord() {
    this.typed.push(`typed-${this.typed.length}-here`);
    return this.typed.at(-1);
  }
}

/** The text of each file that a person can see, by its path. */
function filesIn(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = paths.filter(
    (path) =>
      !path.includes('.progress') &&
      !/\.\d+$/.test(basename(path)) &&
      statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(files.map((path) => [path, read(folder, path)]));
}

const student = fc.constantFrom('ann', 'bo', 'cy');
const handIns = fc.dictionary(student, fc.constantFrom(...Object.keys(PROGRAMS)), { minKeys: 1 });
const named = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const step = fc.oneof(
  { weight: 4, arbitrary: named('grade', handIns, fc.boolean()) },
  {
    weight: 2,
    arbitrary: named('grade', handIns, fc.boolean(), fc.nat(70), fc.constant('notes.txt')),
  },
  { weight: 2, arbitrary: named('decide', fc.constantFrom('miles', 'leagues'), fc.boolean()) },
  { weight: 2, arbitrary: named('override', student, fc.constantFrom(0, 1, 2)) },
  { weight: 2, arbitrary: named('edit', fc.constantFrom(...EDITED)) },
  named('changeSuite', fc.record({ isMended: fc.boolean() })),
  named('changeSuite', fc.record({ points: fc.constantFrom(1, 2, 10) })),
  named('changeSuite', fc.record({ lab: fc.constantFrom(1, 2) })),
  named('copy', fc.boolean()),
);

/** Too rare to be drawn: only grades.csv knows what an override was out of, after it was scaled once. */
const COPIED_OVERRIDE = [
  ['override', 'bo', 1],
  ['grade', { bo: 'wrong' }, false],
  ['changeSuite', { points: 2 }],
  ['grade', { bo: 'wrong' }, false],
  ['copy', false],
  ['changeSuite', { points: 10 }],
  ['grade', { bo: 'wrong' }, false],
];

test("after any steps, every score is the model's, and all that was typed is still there", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), async (steps) => {
      const term = new Term();
      for (const each of steps) await term.take(each);
    }),
    { seed: 1, numRuns: 20, examples: [[COPIED_OVERRIDE]] },
  ));

test.each([
  ['a regrade', { isMended: true }],
  ['another assignment', { lab: 2 }],
])('%s counts whole or not at all, at whichever write it is killed', async (_, change) => {
  const term = new Term();
  await term.take(['grade', { ann: 'mended', bo: 'wrong' }, false]);
  await term.take(['override', 'bo', 1]);
  await term.take(['edit', 'feedback/ann.txt']);
  await term.take(['changeSuite', change]);
  let wasStopped = true;
  for (let allowed = 0; wasStopped; allowed++) {
    const copy = Object.assign(new Term(), { typed: [...term.typed] });
    Object.assign(copy.model, structuredClone({ ...term.model }));
    cpSync(term.out, copy.out, { recursive: true });
    wasStopped = await copy.grade({ ann: 'mended', bo: 'wrong' }, false, allowed, 'report.html');
    await copy.take(['changeSuite', { ...copy.model.gradedOn }]);
    await copy.take(['grade', { cy: 'right' }, true]);
  }
});
