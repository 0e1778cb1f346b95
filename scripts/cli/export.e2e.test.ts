import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { findGoldens } from '../../core/suite/find-goldens';
import { SUITE_REQUIREMENTS } from '../../core/suite/settings';
import { goldenrun, run } from '../testing/commands';
import { folderWith, read } from '../testing/folders';

const GOLDEN = 'Miles? [1]\n2 km\n';
const MODEL = 'print("the model")';
const OUT = { student: 'check.js', gradescope: 'a.zip' };

async function exported(kind, files, ...flags) {
  const cwd = folderWith({ 'suite/a.transcript': GOLDEN, ...files });
  const words = ['export', kind, 'suite', '--out', OUT[kind], ...flags];
  return { ...(await goldenrun(words, { cwd })), cwd };
}

const unzipped = (cwd) => unzipSync(readFileSync(join(cwd, OUT.gradescope)));
const textOf = (kind, cwd) =>
  kind === 'student'
    ? read(cwd, OUT.student)
    : Buffer.concat(Object.values(unzipped(cwd))).toString();

describe.each(Object.keys(OUT))('export %s', (kind) => {
  test.each([
    ['beside the goldens', 'answer.py', 'answer.py'],
    ['in a folder', 'answer', 'answer/main.py'],
  ])('leaves out a model %s, even if every file there is attached', async (_, model, file) => {
    const { status, cwd } = await exported(kind, {
      'suite/goldenrun.json': JSON.stringify({ model: `data/${model}`, files: ['data'] }),
      'suite/data/words.txt': 'aardvark',
      [`suite/data/${file}`]: MODEL,
    });
    expect(status).toBe(0);
    expect(textOf(kind, cwd)).toContain('aardvark');
    expect(textOf(kind, cwd)).not.toMatch(/print\(\\?"the model|data\/answer/);
  });

  test('refuses a model that is provided by name', async () => {
    const { status, stderr, cwd } = await exported(kind, {
      'suite/goldenrun.json': '{ "model": "answer.py", "provide": ["answer.py"] }',
      'suite/answer.py': MODEL,
    });
    expect([status, existsSync(join(cwd, OUT[kind]))]).toEqual([2, false]);
    expect(stderr).toMatch(/answer\.py, which is of the model/);
  });
});

test.each(['a', 'suite/a'])("the students' file takes --case %s", async (name) => {
  const { cwd } = await exported('student', {
    'suite/a.transcript': 'A\n',
    'suite/b.transcript': 'B\n',
    'suite/goldenrun.json': '{ "timeout": 120 }',
    'main.js': 'console.log("A");',
  });
  const { stdout } = await run([process.execPath, OUT.student, 'main.js', '--case', name], { cwd });
  expect(stdout).toContain('Total: 1 passed, 0 failed');
});

test('an exported suite carries every key but the model', async () => {
  const plain = {
    ...{ file: 'main.pl', feed: 'pipe', stderr: 'merged', exit: 3, end: 'eof', match: 'answers' },
    ...{ ignoreCase: true, ignoreTrailingSpace: true, ignoreSpaceChange: true, timeout: 3 },
    ...{ ignoreAllSpace: true, ignoreBlankLines: true, stripTrailingCr: true, outputLimit: 2 },
    ...{ ignoreLineOrder: true, floatTolerance: 0.5, memoryLimit: 99, points: 7, hint: 'Think.' },
    ...{ presentationCredit: 0.5, visibility: 'after_due_date', compilerFlags: { c: ['-O2'] } },
    ...{ build: ['perl', '-c', 'main.pl'], run: ['perl', 'main.pl'] },
  };
  const lists = { files: ['in.txt'], writes: ['out.txt'], provide: ['Lib.pm'] };
  const settings = { ...plain, ...lists, inherit: false, model: 'answer.py' };
  expect(Object.keys(settings).sort()).toEqual(Object.keys(SUITE_REQUIREMENTS).sort());

  const { cwd } = await exported('gradescope', {
    'suite/goldenrun.json': JSON.stringify(settings),
    'suite/a.transcript': `---\nseed: 5\nargs: ["x"]\nanswers: ["2 km"]\ntimeout: 4\n---\n${GOLDEN}`,
    'suite/b.transcript': `---\nanswers: ["2"]\n---\n${GOLDEN}`,
    ...Object.fromEntries(
      ['in.txt', 'out.txt', 'Lib.pm', 'answer.py'].map((name) => [`suite/${name}`, name]),
    ),
  });
  const root = join(folderWith(unzipped(cwd)), 'suite');
  const [a, b] = findGoldens([root], root);
  expect(a.settings).toMatchObject({ ...plain, timeout: 4 });
  expect(a.meta).toMatchObject({ seed: '5', args: ['x'], answers: ['2 km'] });
  expect(b.settings).toMatchObject(plain);
  expect(b.settings.model).toBeUndefined();
  for (const [key, [name]] of Object.entries(lists))
    expect(b.attached[key]).toMatchObject([{ name, bytes: Buffer.from(name) }]);
});

const HIDING = '{ "visibility": "hidden" }';

test.each([
  ['goldenrun.json.txt', { 'suite/goldenrun.json.txt': HIDING }],
  ['settings.json', { 'suite/more/settings.json': HIDING, 'suite/more/b.transcript': GOLDEN }],
  ['b.transcript', { 'suite/b.transcript': `visibility: hidden\n${GOLDEN}` }],
  ['b.transcript', { 'suite/b.transcript': `---\n# visibility: hidden\n---\n${GOLDEN}` }],
  ['secret', { 'suite/data/secret/1.in': '1', 'suite/data/secret/1.ans': '2' }],
  ['hidden-2', { 'suite/hidden-2.transcript': GOLDEN }],
])('export student warns of a slip in %s', async (name, files) => {
  const { status, stderr } = await exported('student', files);
  expect([status, stderr]).toEqual([0, expect.stringContaining(`${name} is `)]);
});

test.each([
  [{ 'suite/secret-number/b.transcript': GOLDEN }],
  [{ 'suite/secret/b.transcript': GOLDEN, 'suite/secret/goldenrun.json': HIDING }],
  [{ 'suite/secret.transcript': `---\nvisibility: visible\n---\n${GOLDEN}` }],
])('and of none in %j', async (files) => {
  expect(await exported('student', files)).toMatchObject({ status: 0, stderr: '' });
});

test('export gradescope advises stating answers where credit is on', async () => {
  const credit = ['--presentation-credit', '0.5'];
  const stated = { 'suite/a.transcript': `---\nanswers: ["2 km"]\n---\n${GOLDEN}` };
  expect((await exported('gradescope', {}, ...credit)).stderr).toMatch(/1 case.*State "answers"/);
  const pair = { ...stated, 'suite/b.in': '1\n', 'suite/b.out': '2\n' };
  expect((await exported('gradescope', pair, ...credit)).stderr).toMatch(/b\.out.*as a transcript/);
  expect((await exported('gradescope', stated, ...credit)).stderr).toBe('');
  expect((await exported('gradescope', {})).stderr).toBe('');
});
