import { parse } from 'csv-parse/sync';
import { folderWith } from '../../../scripts/testing/folders';
import { finalScore } from '../grade';
import { decidedGrades, readDecisions } from './decisions';
import { doubtsOf, guessesIn, mistakeId } from './doubts';
import { reviewCsv } from './review';

const caseOf = (points, presentationCredit = 0.5) => ({ settings: { points, presentationCredit } });
const CASES = [caseOf(2), caseOf(10)];
const doubt = (signature, kind, got) => ({
  ...{ signature, kind, doubtful: true },
  ...{ expected: { text: '2 km' }, got: { text: got }, parts: { expected: '2 km', got } },
});
const DEBUG = doubt('debug', 'answer', '=HYPERLINK("x"); é');
const MILES = doubt('miles', 'presentation', '2 miles');
const WRONG = { signature: 'wrong', kind: 'answer' };
const [debug, miles] = [DEBUG, MILES].map((mistake) => mistakeId(CASES[0], mistake));

/** Each student's mistakes, by case. */
const MADE = {
  ann: [[DEBUG], []],
  bo: [[DEBUG, MILES], [MILES]],
  cy: [[], [DEBUG, WRONG]],
};
const GRADES = Object.entries(MADE).map(([name, byCase], row) => ({
  student: { name, id: `00${row + 1}` },
  marks: byCase.map((mistakes, index) =>
    mistakes[0]
      ? {
          forgivenBy: [],
          isOnlyPresentation: mistakes.every(({ kind }) => kind === 'presentation'),
          guesses: guessesIn(CASES[index], mistakes),
        }
      : null,
  ),
}));

function decide(files, { cases = CASES, grades: undecided = GRADES } = {}) {
  const decisions = readDecisions(folderWith(files));
  const { grades, warnings } = decidedGrades(cases, undecided, decisions);
  const gradedOf = ({ student }) => ({
    details: MADE[student.name].map((mistakes) => ({ mistakes })),
  });
  const csv = reviewCsv(
    { cases, doubts: doubtsOf(cases, grades), gradedOf },
    decisions.review.table,
  );
  return { scores: grades.map((grade) => finalScore(cases, grade)), warnings, csv };
}

test('review.csv has a row for each doubt that can change a score, costliest first, as text', () => {
  expect(parse(decide({}).csv, { bom: true })).toEqual([
    ['mistake', 'students', 'points', 'expected', 'got', 'guess', 'credit'],
    [miles, '1', '6', '2 km', '2 miles', 'yes', ''],
    [debug, '2', '2', '2 km', `'${DEBUG.got.text}`, 'no', ''],
  ]);
  expect(parse(decide({}, { cases: [caseOf(2, 0), caseOf(10, 0)] }).csv)).toHaveLength(1);
});

test('a row says so where its students got different guesses', () => {
  const marks = [{ forgivenBy: [], guesses: { [debug]: true } }, null];
  const grades = [{ ...GRADES[0], marks }, GRADES[1]];
  expect(decide({}, { grades }).csv).toContain(',yes for 1 of 2,');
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
