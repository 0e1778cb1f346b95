// The surface of the first release, commit 4bbde65. Nothing here or in release-1/ may be changed.
import { join } from 'node:path';
import { builtFile } from '../paths';
import { check, goldenrun, run } from './commands';
import { folderWith, read } from './folders';

const SAMPLE = join(__dirname, 'release-1');
const LIMITS = '--timeout --output-limit --memory-limit';
const SETTINGS = `${LIMITS} --feed --ignore-case --ignore-trailing-space --ignore-space-change --ignore-all-space --ignore-blank-lines --strip-trailing-cr --float-tolerance`;
const TARGET = '--solution --fresh';

test.each([
  ['list', '--help'],
  ['play', '--help'],
  ['check', `--reporter --in-process --shard --jobs --include-replica ${TARGET} ${SETTINGS}`],
  ['record', `--program --seed --args ${TARGET} ${LIMITS}`],
  ['update', `--jobs --include-replica ${TARGET} ${LIMITS}`],
  ['fuzz', `--runs --seed --save --jobs ${TARGET} ${SETTINGS}`],
  ['grade', `--out --gradebook --column --no-sandbox --fresh --jobs --include-replica ${SETTINGS}`],
  ['export', `--out --include-replica ${SETTINGS}`],
])('%s keeps its flags', async (command, flags) => {
  const { status, stdout } = await goldenrun(['help', command]);
  expect(status).toBe(0);
  expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags.split(' ')));
});

test.each([
  ['library', ['UsageError', 'check', 'formatReport', 'testSuite']],
  ['runtime', ['parseInteger', 'pick', 'play']],
])('the %s keeps its exports', async (name, names) => {
  const script = `Object.keys(require(${JSON.stringify(builtFile(name))})).join()`;
  const { stdout } = await run([process.execPath, '-p', script]);
  expect(stdout.trim().split(',')).toEqual(expect.arrayContaining(names));
});

test("a seed's stream gives the same games", async () => {
  expect(await check(SAMPLE, 'seeds')).toMatchObject({ passed: 3, failed: 0 });
});

test('its transcripts, pairs and settings keep their meaning, and grades.csv its columns', async () => {
  const out = folderWith();
  const words = ['grade', 'suite', 'class', '--out', out, '--no-sandbox'];
  expect((await goldenrun(words, { cwd: SAMPLE })).status).toBe(0);
  expect(read(out, 'grades.csv')).toMatch(
    /^student,id,score,max_score,late,cause,note.*\necho,,4\.5,4\.5,,,/,
  );
  expect(read(out, 'feedback/echo.txt')).toContain('3 hidden cases');
});

test('the JSON report keeps its fields, and the exit codes their meaning', async () => {
  const cwd = folderWith({
    's/a.transcript': 'N? [1]\nGot 2\n',
    's/b.transcript': 'N? [1]\nGot 1\n',
    's/c.transcript': '---\nscope: replica\n---\nx\n',
    'a.js': 'console.log("N? Got", require("fs").readFileSync(0, "utf8").trim())',
    'b.js': '\nthrow new Error("no")',
  });
  const flags = ['--feed', 'pipe', '--no-ignore-case', '--solution'];
  expect(await check(cwd, 's', ...flags, 'a.js')).toMatchObject({
    passed: 1,
    failed: 1,
    leftOut: 1,
    leftOutCases: ['s/c'],
    cases: [
      {
        name: 's/a',
        status: 'failed',
        file: join('s', 'a.transcript'),
        seconds: expect.any(Number),
        cause: 'number',
        hint: expect.any(String),
        line: 2,
        typed: ['1'],
        place: 'N? Got 2',
        expected: { text: 'N? Got 2', end: 'newline', column: 7 },
        got: { text: 'N? Got 1', end: 'newline', column: 7 },
        rerun: expect.stringContaining('a.transcript'),
      },
      { name: 's/b', status: 'passed' },
    ],
  });
  expect((await check(cwd, 's', ...flags, 'b.js')).cases[0]).toMatchObject({
    cause: 'crash',
    detail: expect.stringContaining('Error: no'),
    source: { file: 'b.js', line: 2, text: 'throw new Error("no")' },
  });
  expect((await goldenrun(['check', 'nowhere'], { cwd })).status).toBe(2);
});
