// What the second release, commit d89ad72, added to the first. Nothing here or in release-2/ may be changed.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun } from './commands';
import { folderWith, read } from './folders';

const SAMPLE = join(__dirname, 'release-2');
const ASK = `const ask = require('prompt-sync')();`;

test.each([
  ['check', '--presentation-credit --no-stop-early --verbose --watch'],
  ['record', '--banner --end --files --from --stderr --writes'],
  ['fuzz', '--presentation-credit'],
  ['grade', '--add --layout --presentation-credit --scale-to --stop-early'],
  ['export', '--presentation-credit --time-budget'],
])('%s keeps its flags', async (command, flags) => {
  const { stdout } = await goldenrun(['help', command]);
  expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags.split(' ')));
});

test('the choices of its flags, and the flags that its help leaves out, are still taken', async () => {
  const { stdout } = await goldenrun(['help', 'grade']);
  const layouts = 'canvas moodle blackboard brightspace prairielearn gradescope folders';
  for (const layout of layouts.split(' ')) expect(stdout).toContain(`"${layout}"`);
  const flags = ['--stop-early', '--no-strip-trailing-cr', '--feed', 'prompts', '--solution'];
  const report = await check(
    SAMPLE,
    'suite/two.transcript',
    ...flags,
    'class/correct_1_11_double.js',
  );
  expect(report.passed).toBe(1);
  const out = join(folderWith(), 'check.js');
  expect(
    (await goldenrun(['export', 'student', 'suite', '--out', out], { cwd: SAMPLE })).status,
  ).toBe(0);
});

test('its keys keep their meaning', async () => {
  const cwd = folderWith({
    's/goldenrun.json': JSON.stringify({
      file: 'a.js',
      provide: ['given.js'],
      compilerFlags: { c: ['-Wall'] },
    }),
    's/given.js': 'module.exports = "Given";',
    's/files.transcript':
      '---\nargs: ["files"]\nfiles: ["in.txt"]\nwrites: ["out.txt"]\n---\nGiven\n',
    's/in.txt': 'text\n',
    's/out.txt': 'TEXT\n',
    's/exit.transcript': '---\nargs: ["exit"]\nexit: 3\nstderr: merged\n---\nOops\n',
    's/waiting.transcript': '---\nargs: ["loop"]\nend: waiting\n---\n> [a]\n> {no-eol}\n',
    's/eof.transcript': '---\nargs: ["all"]\nend: eof\n---\n[a]\nRead 2\n',
    's/more/goldenrun.json': '{ "inherit": true, "exit": "nonzero", "stderr": "merged" }',
    's/more/any.transcript': '---\nargs: ["exit"]\n---\nO{any}\n',
    'p/a.js': `const fs = require('fs'); ${ASK}
      const mode = process.argv[2];
      if (mode === 'files') console.log(require('./given'));
      if (mode === 'files') fs.writeFileSync('out.txt', fs.readFileSync('in.txt', 'utf8').toUpperCase());
      if (mode === 'exit') { console.error('Oops'); process.exit(3); }
      if (mode === 'all') console.log('Read', fs.readFileSync(0).length);
      while (mode === 'loop') ask('> ');`,
  });
  expect(await check(cwd, 's', '--solution', 'p')).toMatchObject({ passed: 5, failed: 0 });
});

test('the JSON report keeps its fields', async () => {
  const [squares, lowercase] = await Promise.all(
    ['squares_2_12', 'lowercase_3_13'].map(async (name) => {
      const { cases } = await check(
        SAMPLE,
        'suite',
        '--verbose',
        '--solution',
        `class/${name}_double.js`,
      );
      return cases.find((each) => each.name === 'suite/three');
    }),
  );
  expect(squares).toMatchObject({
    instructorHint: 'Twice is not squared.',
    mistakes: [
      {
        cause: 'number',
        kind: 'answer',
        signature: expect.any(String),
        hint: expect.any(String),
        line: 6,
        typed: ['3'],
        place: 'Double: 6',
        expected: { text: 'Double: 6', end: 'newline', column: 8 },
        got: { text: 'Double: 9', end: 'newline', column: 8 },
        parts: { expected: '6', got: '9' },
      },
    ],
    difference: [{ isSame: true }, { isSame: false, expected: 'Double: 6', got: 'Double: 9' }],
  });
  expect(lowercase.mistakes).toMatchObject([
    { cause: 'letter-case', kind: 'presentation', source: { line: 2 } },
  ]);
});

test('the JSON report keeps its fields for files, short answers, long dialogues and crashes', async () => {
  const cwd = folderWith({
    's/crash.transcript': '---\nargs: ["crash"]\n---\nDone\n',
    's/file.transcript': '---\nargs: ["file"]\nwrites: ["out.txt"]\n---\nDone\n',
    's/out.txt': 'Total 1\n',
    's/long.transcript': `---\nargs: ["long"]\n---\n${'N? [1]\n'.repeat(14)}Sum 14\n`,
    'short/a.in': '1\n',
    'short/a.out': '1\n2\n3\n',
    'short/b.in': '2\n',
    'short/b.out': '4\n5\n6\n',
    'a.js': `${ASK} const mode = process.argv[2];
      if (mode === 'crash') throw new Error('no');
      if (mode === 'file') require('fs').writeFileSync('out.txt', 'Total 2\\n');
      if (mode === 'long') for (let n = 0; n < 14; n++) ask('N? ');
      console.log({ file: 'Done', long: 'Sum 15' }[mode] ?? '3\\n9');`,
  });
  const { cases } = await check(cwd, 's', 'short', '--solution', 'a.js');
  expect(cases.slice(0, 4).map(({ mistakes }) => mistakes[0])).toMatchObject([
    { kind: 'run', cause: 'crash' },
    { written: 'out.txt' },
    { typedEarlier: 2 },
    { whole: { expected: ['1', '2', '3'], got: ['3', '9'] } },
  ]);
});

test('--add extends a results folder that it wrote, and keeps every earlier result', async () => {
  const cwd = folderWith();
  cpSync(SAMPLE, cwd, { recursive: true });
  const add = ['grade', 'suite', 'late', '--out', 'results', '--no-sandbox', '--add'];
  // The second time, it reads what it wrote itself the first.
  for (const flags of [[], ['--gradebook', 'gradebook.csv']]) {
    expect((await goldenrun([...add, ...flags], { cwd })).status).toBe(0);
    expect(read(cwd, 'results/grades.csv')).toBe(
      `${read(SAMPLE, 'results/grades.csv')}tardy,5,5,5,yes,,\n`,
    );
    expect(read(cwd, 'results/feedback/squares_2.txt')).toMatch(
      /1 of 4.*Double: 9.*Twice is not squared/s,
    );
    expect(read(cwd, 'results/report.html')).toContain('18671041');
  }
  expect(read(cwd, 'results/gradebook.csv')).toMatch(
    /Lowercase,3,S,2\.5\nEssay,4,S,\nTardy,5,S,5\n/,
  );
});
