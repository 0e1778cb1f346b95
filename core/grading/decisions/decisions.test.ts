import { parse } from 'csv-parse/sync';
import { folderWith } from '../../../scripts/testing/folders';
import { finalScore } from '../grade';
import { applyDecisions, readDecisions } from './decisions';
import { guessesIn } from './doubts';
import { reviewCsv } from './review';

const caseOf = (points, presentationCredit = 0.5) => ({
  settings: { points, presentationCredit },
  golden: { inputs: [{ text: '2000\n' }, { text: 'y\n' }] },
});
const CASES = [caseOf(2), caseOf(10)];
const doubt = (id, kind, got) => ({
  id,
  kind,
  doubtful: true,
  expected: { text: '2 km' },
  got: { text: got },
  parts: { expected: '2 km', got },
});
const debug = 'mdebug';
const miles = 'mmiles';
const DEBUG = doubt(debug, 'answer', '=HYPERLINK("x"); é');
const MILES = { ...doubt(miles, 'presentation', '2 miles'), typed: ['2000'] };
const WRONG = { id: 'mwrong', kind: 'answer', hint: 'Wrong.' };

/** Each student's mistakes, by case. */
const MADE = {
  ann: [[DEBUG], []],
  bo: [[DEBUG, MILES], [MILES]],
  cy: [[], [DEBUG, WRONG]],
};
const missOf = (mistakes) => ({
  forgivenBy: [],
  isOnlyPresentation: mistakes.every(({ kind }) => kind === 'presentation'),
  guesses: guessesIn(mistakes),
});
const gradesOf = (made) =>
  Object.entries(made).map(([name, byCase], row) => ({
    student: { name, id: `00${row + 1}` },
    record: name,
    marks: byCase.map((mistakes) => (mistakes[0] ? missOf(mistakes) : null)),
  }));
const GRADES = gradesOf(MADE);

function decide(files, { cases = CASES, made = MADE, grades = gradesOf(made) } = {}) {
  const gradedOf = ({ record }) => ({ details: made[record].map((mistakes) => ({ mistakes })) });
  const decisions = readDecisions(folderWith(files), 12, {});
  const decided = applyDecisions({ cases, grades, gradedOf }, decisions);
  return {
    scores: decided.grades.map((grade) => finalScore(cases, grade)),
    warnings: decided.warnings,
    csv: reviewCsv({ ...decided, cases }, decided.review),
  };
}

test('review.csv has a row for each doubt that can change a score, costliest first, as text', () => {
  expect(parse(decide({}).csv, { bom: true })).toEqual([
    ['mistake', 'students', 'points', 'typed', 'expected', 'got', 'guess', 'credit'],
    [miles, '1', '6', '2000', '2 km', '2 miles', 'yes', ''],
    [debug, '2', '2', '2000 | y', '2 km', `'${DEBUG.got.text}`, 'no', ''],
  ]);
  expect(parse(decide({}, { cases: [caseOf(2, 0), caseOf(10, 0)] }).csv)).toHaveLength(1);
});

test('a row says so where its students got different guesses', () => {
  const marks = [{ forgivenBy: [], guesses: { [debug]: true } }, null];
  const grades = [{ ...GRADES[0], marks }, GRADES[1]];
  expect(decide({}, { grades }).csv).toContain(',yes for 1 of 2,');
});

describe('rows whose ids nobody has any more', () => {
  const YARDS = doubt('myards', 'presentation', '2 yards');
  /** Decides twice, the second time by the file that the first has written. */
  function decideByOld(made, ...rows) {
    const review = ['mistake,expected,got,credit', ...rows].join('\n');
    const { scores, csv, warnings } = decide({ 'review.csv': review }, { made });
    expect(decide({ 'review.csv': csv }, { made })).toMatchObject({ scores, csv });
    const credits = parse(csv, { bom: true, columns: true }).map(
      (row) => `${row.mistake} ${row.credit}`,
    );
    return { scores, credits, warnings };
  }

  test('one decides the mistake that it shows, in every case, and no other', () => {
    const made = { ann: [[MILES], [{ ...MILES, got: { text: '9 miles' } }]], bo: [[YARDS], []] };
    expect(decideByOld(made, 'mold,2 km,2 miles,no')).toEqual({
      scores: [0, 11],
      credits: ['mmiles no', 'myards '],
      warnings: [],
    });
  });

  test('two that are now one mistake each count for their own students', () => {
    const made = { ann: [[MILES], []], bo: [[{ ...YARDS, id: miles }], []] };
    expect(decideByOld(made, 'm1,2 km,2 miles,yes', 'm2,2 km,2 yards,no')).toEqual({
      scores: [11, 10],
      credits: ['mmiles ', 'm1 yes', 'm2 no'],
      warnings: [expect.stringContaining('m1 and m2 of review.csv are now one mistake')],
    });
  });

  test('one still counts where the mistake is no longer in doubt', () => {
    const made = { ann: [[{ ...MILES, doubtful: false }], []] };
    expect(decideByOld(made, 'mold,2 km,2 miles,no')).toMatchObject({
      scores: [10],
      credits: ['mold no'],
    });
  });
});

test.each([
  ['', '', [10, 5, 2]],
  ['yes', '', [11, 6, 2]],
  ['Yes', 'NO', [11, 0, 2]],
])('with %j and %j, the scores are %j', (first, second, scores) => {
  const review = `mistake,credit\n${debug},${first}\n${miles},${second}\n`;
  expect(decide({ 'review.csv': review }).scores).toEqual(scores);
});

test("what was typed stays, in one's own column and for a mistake that nobody makes now", () => {
  const review = `\uFEFFmistake;Why;credit\r\nmgone;;no\r\n${debug};harmless;yes\r\n`;
  const { csv } = decide({ 'review.csv': review });
  const rows = parse(csv, { bom: true, delimiter: ';', columns: true });
  expect(rows).toMatchObject([
    { mistake: miles, credit: '', Why: '' },
    { mistake: debug, credit: 'yes', Why: 'harmless' },
    { mistake: 'mgone', students: '0', credit: 'no' },
  ]);
  expect(decide({ 'review.csv': csv }).csv).toBe(csv);
});

test.each([
  ['by name', 'student,score\nAnn,7.5'],
  ['by an id that has lost its zeros', 'student,score,comment\n1,7.5,"Fine, really"'],
  ['after an apostrophe that was curled', 'student,score\n’ann,7.5'],
  ['with a decimal comma', 'Student;Score;Comment\r\nann;7,5;\r\n;;\r\n'],
  ['below a title', 'Lab 1 appeals,,\n,,\nStudent,Score,Comment\nann,7.5,'],
  ['below a title with a comma', 'Lab 1, appeals\nstudent;score\nann;7,5'],
  ['with its own maximum', 'student,score\nann,15 of 24'],
  ['in scientific format', 'student,score\nann,7.50E+00'],
  ['in UTF-16', Buffer.from('\uFEFFstudent\tscore\nann\t7.5\n', 'utf16le')],
])('an override %s sets the score', (_, overrides) => {
  expect(decide({ 'overrides.csv': overrides })).toMatchObject({
    scores: [7.5, 5, 2],
    warnings: [],
  });
});

test('an override that names nobody, or two students, is reported and changes nothing', () => {
  const grades = [...GRADES, { ...GRADES[0], student: { name: 'ann', id: '9' } }];
  const overrides = 'student,score\nann,1\ndi,1\n';
  expect(decide({ 'overrides.csv': overrides }, { grades })).toMatchObject({
    scores: [10, 5, 2, 10],
    warnings: [
      expect.stringContaining('row 2 is not used: "ann" names ann (001) and ann (9)'),
      expect.stringContaining('row 3 is not used: "di" names nobody'),
    ],
  });
});

test.each([
  ['review.csv', 'mistake,credit\nm1,maybe', 'row 2: credit must be yes, no or empty'],
  ['review.csv', 'mistake,credit\nm1,yes\nm1,no', 'both a yes and a no'],
  ['overrides.csv', 'ann,1', 'no column "student"'],
  ['overrides.csv', 'student,score\nann,80%', 'score must be a number'],
  ['overrides.csv', 'student,score,comment\nann,1,5,Agreed', 'a cell under no title'],
])('%s with %j is refused', (name, text, message) => {
  expect(() => decide({ [name]: text })).toThrow(message);
});
