import { join } from 'node:path';
import { messageOf } from '../../core/support/usage-error';
import { folderWith, read } from '../testing/folders';
import { testSuite } from './test-suite';

// Otherwise these goldens would count among this run's own snapshots, and follow its -u.
let mockIsUpdating = false;
jest.mock('./test-runner', () => ({
  ...jest.requireActual('./test-runner'),
  isUpdating: () => mockIsUpdating,
  countAsSnapshot: () => undefined,
}));
jest.mock('../../core/judge/limits', () => ({
  ...jest.requireActual('../../core/judge/limits'),
  sleepLimit: (timeout) => timeout,
}));

const doubler = {
  name: 'doubler',
  *run(io) {
    io.println(`Double: ${2 * Number(yield* io.askLine('N? '))}`);
  },
};
const RIGHT = 'N? [2]\nDouble: 4\n';
const STALE = 'N? [2]\nTwice: 4\n';

/** By each declared test's name: `passed`, `skipped`, or its failure. */
async function runTests(suite, options, isUpdating = false) {
  mockIsUpdating = isUpdating;
  const bodies = [];
  const skip = (name) => bodies.push([name, async () => 'skipped']);
  const test = Object.assign((...declared) => bodies.push(declared), { skip });
  testSuite(suite, { timeout: 120, ...options, test });
  const results = {};
  for (const [name, body] of bodies)
    results[name.replace(/.*\//, '')] = (await body().catch(messageOf)) ?? 'passed';
  return results;
}

const FILES = {
  'right.transcript': RIGHT,
  'stale.transcript': STALE,
  'handout.transcript': `---\nsource: handout\n---\n${STALE}`,
  'typed.transcript': '[2]\n',
  'short.transcript': 'N? {no-eol}\n',
  'pair.in': '2\n',
};

test('without -u nothing is written, and each failure says what -u would do', async () => {
  const suite = folderWith(FILES);
  expect(await runTests(suite, { program: doubler })).toMatchObject({
    right: 'passed',
    stale: expect.stringMatching(/Twice.*If the program is right, run the tests with -u/s),
    handout: expect.stringContaining('never rewritten'),
    typed: expect.stringMatching(/no expected output yet.*-u/s),
    pair: expect.stringMatching(/no expected output yet.*-u/s),
  });
  for (const [name, text] of Object.entries(FILES)) expect(read(suite, name)).toBe(text);
});

test("-u rewrites and fills in goldens, but not a handout's or one that lacks input", async () => {
  const suite = folderWith(FILES);
  expect(await runTests(suite, { program: doubler }, true)).toEqual({
    right: 'passed',
    stale: 'passed',
    typed: 'passed',
    pair: 'passed',
    handout: expect.stringContaining('never rewritten'),
    short: expect.stringMatching(/not rewritten.*more input/),
  });
  expect(read(suite, 'stale.transcript')).toContain(RIGHT);
  expect(read(suite, 'typed.transcript')).toContain(RIGHT);
  expect(read(suite, 'pair.out')).toBe('N? Double: 4\n');
  for (const name of ['right.transcript', 'handout.transcript', 'short.transcript'])
    expect(read(suite, name)).toBe(FILES[name]);
});

test("-u leaves an installed package's goldens alone", async () => {
  const suite = join(folderWith({ 'node_modules/lab/a.transcript': STALE }), 'node_modules/lab');
  expect((await runTests(suite, { program: doubler }, true)).a).toContain('Twice');
  expect(read(suite, 'a.transcript')).toBe(STALE);
});

test('the shards part the tests between them', async () => {
  const suite = folderWith(FILES);
  const namesIn = async (index) =>
    Object.keys(await runTests(suite, { program: doubler, shard: { index, count: 2 } }));
  expect(await namesIn(1)).toEqual(['handout', 'right', 'stale']);
  expect(await namesIn(2)).toEqual(['pair', 'short', 'typed']);
});

test("a golden of the replica's own is skipped for another's program", async () => {
  const suite = folderWith({
    'a.transcript': `---\nprogram: rpsls\nscope: replica\n---\n${RIGHT}`,
  });
  expect(await runTests(suite, { solution: 'a.py' })).toEqual({ a: 'skipped' });
  expect(await runTests(suite, { program: doubler })).toEqual({ a: 'passed' });
});

test.each([
  ['throws', (io) => io.nothing(), {}, /io\.nothing is not a function/],
  ['forgets yield*', (io) => io.askLine('N? '), {}, /without yield\*/],
  ['prints for ever', (io) => io.println('x'.repeat(99)), { outputLimit: 0.01 }, /printed over/],
  ['loops for ever', () => undefined, { timeout: 0.05 }, /neither ended nor asked/],
])(
  'an imported program that %s fails its test, and is not recorded',
  async (_, step, limits, why) => {
    const suite = folderWith({ 'a.transcript': RIGHT });
    const program = {
      name: 'faulty',
      // eslint-disable-next-line require-yield
      *run(io) {
        for (;;) step(io);
      },
    };
    expect((await runTests(suite, { program, ...limits })).a).toMatch(why);
    expect((await runTests(suite, { program, ...limits }, true)).a).toMatch(why);
    expect(read(suite, 'a.transcript')).toBe(RIGHT);
  },
);

test('a random program that fails a golden with no seed is told so', async () => {
  const suite = folderWith({ 'a.transcript': STALE });
  const { a } = await runTests(suite, { program: { ...doubler, random: true } });
  expect(a).toContain('has no seed');
});

test('a golden with files is refused for an imported program', async () => {
  const suite = folderWith({ 'a.transcript': `---\nfiles: ["a.txt"]\n---\n${RIGHT}`, 'a.txt': '' });
  expect((await runTests(suite, { program: doubler })).a).toContain('{ solution }');
});

test.each([
  [{ program: undefined }, 'name that you import'],
  [{ program: { run() {} } }, '*run(io)'],
  [{ program: doubler, solution: 'a.py' }, 'one of program, solution and command'],
  [{ shard: { index: 3, count: 2 } }, 'from 1 to the count'],
  [{ shard: '1/2' }, 'index: 2, count: 4'],
])('the options %j are refused', (options, why) =>
  expect(runTests('rpsls', options)).rejects.toThrow(why),
);
