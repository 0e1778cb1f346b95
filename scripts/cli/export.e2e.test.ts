import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { SWITCHES } from '../../core/judge/transcript/settings';
import { findGoldens } from '../../core/suite/find-goldens';
import { SUITE_REQUIREMENTS } from '../../core/suite/settings';
import { goldenrun, PATIENT, run } from '../testing/commands';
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
    file: 'main.pl',
    feed: 'pipe',
    stderr: 'merged',
    exit: 3,
    end: 'eof',
    match: 'answers',
    ...Object.fromEntries(Object.keys(SWITCHES).map((key) => [key, true])),
    floatTolerance: 0.5,
    relativeTolerance: 0.1,
    timeout: 3,
    outputLimit: 2,
    memoryLimit: 99,
    points: 7,
    hint: 'Think.',
    presentationCredit: 0.5,
    visibility: 'after_due_date',
    compilerFlags: { c: ['-O2'] },
    locale: 'de-DE',
    build: ['perl', '-c', 'main.pl'],
    run: ['perl', 'main.pl'],
  };
  const lists = { files: ['in.txt'], writes: ['out.txt'], provide: ['Lib.pm'] };
  const settings = { ...plain, ...lists, inherit: false, model: 'answer.py' };
  // It cannot stand beside `run`, so a folder of its own has it.
  const banned = { forbid: { java: ['List'] } };
  expect(Object.keys({ ...settings, ...banned }).sort()).toEqual(
    Object.keys(SUITE_REQUIREMENTS).sort(),
  );

  const { cwd } = await exported('gradescope', {
    'suite/goldenrun.json': JSON.stringify(settings),
    'suite/a.transcript': `---\nseed: 5\nargs: ["x"]\nanswers: ["2 km"]\ntimeout: 4\n---\n${GOLDEN}`,
    'suite/b.transcript': `---\nanswers: ["2"]\n---\n${GOLDEN}`,
    'suite/c/goldenrun.json': JSON.stringify(banned),
    'suite/c/c.transcript': GOLDEN,
    ...Object.fromEntries(
      ['in.txt', 'out.txt', 'Lib.pm', 'answer.py'].map((name) => [`suite/${name}`, name]),
    ),
  });
  const root = join(folderWith(unzipped(cwd)), 'suite');
  const [a, b, c] = findGoldens([root], root);
  expect(a.settings).toMatchObject({ ...plain, timeout: 4 });
  expect(a.meta).toMatchObject({ seed: '5', args: ['x'], answers: ['2 km'] });
  expect(b.settings).toMatchObject(plain);
  expect(c.settings).toMatchObject(banned);
  expect(b.settings.model).toBeUndefined();
  for (const [key, [name]] of Object.entries(lists))
    expect(b.attached[key]).toMatchObject([{ name, bytes: Buffer.from(name) }]);
});

test.each(Object.keys(OUT))(
  'export %s writes nothing if a visibility is not read',
  async (kind) => {
    const stray = { 'suite/goldenrun.json.txt': '{ "visibility": "hidden" }' };
    const { status, cwd } = await exported(kind, stray);
    expect([status, existsSync(join(cwd, OUT[kind]))]).toEqual([2, false]);
  },
);

test("the students' file holds nothing of a hidden case, and the export and list say what is left out", async () => {
  const { stderr, cwd } = await exported('student', {
    'suite/goldenrun.json': '{ "files": { "data": "." } }',
    'suite/secret/b.transcript': 'File? [data/long.txt]\nTotal: 31337\n',
    'suite/long.txt': 'marmalade',
    'suite/common.txt': 'aardvark',
  });
  expect(stderr).toMatch(/secret is hidden.*b\.transcript.*long\.txt/s);
  expect(read(cwd, OUT.student)).toContain('aardvark');
  expect(read(cwd, OUT.student)).not.toMatch(/marmalade|Total: 31337/);
  expect((await goldenrun(['list', 'suite'], { cwd })).stderr).toContain('secret is hidden');
});

test('--no-python is refused for all but the page', async () => {
  expect(await exported('student', {}, '--no-python')).toMatchObject({ status: 2 });
});

const TWO_FILES = {
  'suite/a.transcript': '---\nprogram: ../course/greet.ts\n---\nHello\n',
  'course/greet.ts': `import { WORD } from './words';
export default { *run(io: { println(text: string): void }) { io.println(WORD); } };`,
  'course/words.ts': "export const WORD: string = 'Hello';",
};

test("the students' file carries a reference of several files, and checks TypeScript", async () => {
  const { cwd } = await exported('student', TWO_FILES, ...PATIENT);
  const elsewhere = folderWith({
    'check.js': read(cwd, OUT.student),
    'main.ts': "enum Word { Hello = 'Hello' }\nconsole.log(Word.Hello);",
  });
  const { stdout } = await run([process.execPath, 'check.js', 'main.ts'], { cwd: elsewhere });
  expect(stdout).toContain('Total: 1 passed, 0 failed');
});

test('a reference that imports the model is refused', async () => {
  const settings = { 'suite/goldenrun.json': '{ "model": "../course/words.ts" }' };
  const { stderr } = await exported('student', { ...TWO_FILES, ...settings });
  expect(stderr).toMatch(/words\.ts, which is of the model/);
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
