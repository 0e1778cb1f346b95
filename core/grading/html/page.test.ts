// What the page says, for a class that no process runs. page.e2e.test.ts has what needs a browser.
import { casesOf, runLike } from '../../../scripts/testing/scripted';
import { failureOf } from '../../judge/explain/mistake';
import { judgeRun } from '../../judge/outcome';
import { markFailure } from '../marking';
import { reportPage } from './page';

const GOLDEN = 'N? [2]\nDouble: 4\n';
const cases = casesOf([GOLDEN]);

/** A student whose program did `did`. With `mistake`, that is why it failed. */
function studentWho(name, did, mistake?) {
  const judged = judgeRun(cases[0], runLike(did));
  const outcome = mistake ? { ...judged, failure: failureOf([mistake]) } : judged;
  const { miss, detail } = markFailure(cases[0], outcome.failure, outcome);
  return { student: { name }, notes: [], marks: [miss], details: [detail] };
}

function textOfPage(grades, rest = {}) {
  const lists = { doubts: [], ignored: [], absent: [], warnings: [], advice: [], versions: [] };
  const gradedOf = (grade) => grade;
  const results = { ...lists, cases, grades, gradedOf, credits: {}, command: '', ...rest };
  return [...reportPage(results)]
    .join('')
    .replace(/<(script|style)>.*?<\/\1>|<[^>]*>/gs, ' ')
    .replace(/\s+/g, ' ');
}

test('a missing space and a trailing one are two rows, each with the tolerance that forgives it', () => {
  const text = textOfPage([
    studentWho('Lacks', 'N?[2]\nDouble: 4\n'),
    studentWho('Adds', 'N? [2]\nDouble: 4 {eol}\n'),
  ]);
  const help = 'in case 0 1 would pass with --ignore-trailing-space';
  expect(text).toContain(`1 student a missing last space at “N?”, ${help}`);
  expect(text).toContain(`1 student a trailing space at “Double: 4”, ${help}`);
});

test('each forbidden name has a row, and no tolerance forgives one', () => {
  const text = textOfPage(
    ['sum', 'max', 'max'].map((name, row) => {
      const mistake = { cause: 'forbidden', kind: 'run', hint: '', signature: `forbidden ${name}` };
      return studentWho(`Student ${row}`, GOLDEN, mistake);
    }),
  );
  expect(text).toMatch(/2 students a forbidden name, “max”.*1 student a forbidden name, “sum”/);
  expect(text).not.toContain('--ignore');
});

test('advice on the suite and remarks on a student come before the scores', () => {
  const student = { ...studentWho('Fixed', 'N? [2]\nDouble: 2\n'), remarks: ['It is copied.'] };
  expect(textOfPage([student], { advice: ['Set match.'] })).toContain(
    'Set match. Worth a look Fixed – It is copied. Scores',
  );
});
