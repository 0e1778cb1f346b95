import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { folderWith } from '../../scripts/testing/folders';
import { judged, runLike } from '../../scripts/testing/scripted';
import { unpack } from './archives/unpack';
import { feedbackFor } from './feedback';
import { scoreOf } from './grade';
import { gradesCsv } from './grades-csv';
import { resultsJson } from '../export/gradescope/results';
import { mayBeFromLoad } from './cache/resume-cache';

const caseOf = (name, settings) => ({ golden: { name, attached: { provide: [] } }, settings });
const CASES = [
  caseOf('s/shown', { points: 2, presentationCredit: 0.25, hint: 'Shown hint' }),
  caseOf('s/secret', { visibility: 'hidden', hint: 'Secret hint' }),
];
const wording = { cause: 'spacing', isOnlyPresentation: true, forgivenBy: [0b11] };
const wrong = { cause: 'number', isOnlyPresentation: false, forgivenBy: [] };
const graded = {
  marks: [wording, wrong],
  details: [judged('a b', 'a  b'), judged('7001', '7002')],
};
const grade = { student: { name: '=A' }, key: 'a', notes: [], marks: graded.marks };

test('presentation earns its share, and tolerances count together', () => {
  const terms = [{}, { presentationCredit: 1 }, { tolerances: 0b01 }, { tolerances: 0b111 }];
  expect(terms.map((whatIf) => scoreOf(CASES, graded.marks, whatIf))).toEqual([0.5, 2, 0.5, 2]);
  expect(gradesCsv(CASES, [grade])).toContain("\n'=A,,0.5,3,,spacing,");
});

test("feedback and Gradescope's summary carry the mistakes, and nothing of a hidden case", () => {
  const results = JSON.parse(resultsJson(CASES, graded, [], 0));
  for (const text of [feedbackFor(CASES, grade, graded), results.output]) {
    expect(text).toMatch(/got +a ·b.*Shown hint/s);
    expect(text).not.toMatch(/700|secret/i);
  }
  expect(results.tests).toMatchObject([
    { score: 0.5, status: 'failed' },
    { score: 0, visibility: 'hidden' },
  ]);
  expect(results.tests[1].output).not.toContain('Secret hint');
});

test('no result that load may have caused is kept', () => {
  const endings = [
    { limit: 'timeout' },
    { limit: 'asleep' },
    { signal: 'SIGKILL' },
    { wasGuessed: true },
    { signal: 'SIGSEGV' },
  ];
  expect(endings.map((ending) => mayBeFromLoad(runLike('', ending)))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test.each([true, false])(
  'a tar keeps dotfiles and empty folders, and no link (gzip: %s)',
  async (gzip) => {
    const cwd = folderWith({ 'p/a.py': 'x', 'p/.rc': 'y' });
    mkdirSync(join(cwd, 'p/out'));
    symlinkSync('a.py', join(cwd, 'p/link'));
    const file = join(folderWith(), 'a.tar');
    create({ cwd, file, gzip, sync: true }, ['.']);
    const notes = [];
    const files = await unpack(
      [{ path: 'a.tar', size: 1, read: async () => readFileSync(file) }],
      notes,
    );
    expect([...files].map((pair) => pair.join(' ')).sort()).toEqual([
      'p/ ',
      'p/.rc y',
      'p/a.py x',
      'p/out/ ',
    ]);
    expect(notes).toEqual([expect.stringContaining('p/link was left out')]);
  },
);
