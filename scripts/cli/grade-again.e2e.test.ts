import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { built, goldenrun, start, until } from '../testing/commands';
import { folderWith, read, writeTree } from '../testing/folders';
import { doubler, DOUBLING_SUITE, grade, gradeCommand } from '../testing/grading';
import { testWith } from '../testing/needs';

const withPython = testWith('python3');
const graded = (cwd, ...words) => grade({ cwd }, ...words, '--no-sandbox');

withPython('a second run into one folder waits for the first, and loses nobody', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/a.py': doubler(),
    'two/c.py': doubler(),
    gate: '',
  });
  const [gate, waiting] = ['gate', 'waiting'].map((name) => join(cwd, name));
  writeTree(cwd, {
    'one/b.py': `import os\nopen(r"${waiting}", "w")\nwhile os.path.exists(r"${gate}"): pass\n${doubler()}`,
  });
  await graded(cwd, 'class');
  const add = (source) =>
    start(built('goldenrun', ...gradeCommand(source, '--add', '--no-sandbox')), { cwd });
  const first = add('one');
  await until(() => existsSync(waiting));
  const second = add('two');
  await until(() => second.soFar.stderr.includes('Waiting for another run'));
  rmSync(gate);
  expect([(await first.ended).status, (await second.ended).status]).toEqual([0, 0]);
  expect(read(cwd, 'out/grades.csv').match(/^\w(?=,,4\.5)/gm)).toEqual(['a', 'b', 'c']);
});

withPython('a model that fails a case stops the grading, also once it has passed', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'suite/goldenrun.json': '{ "model": "../key/model.py" }',
    'key/model.py': doubler(),
    'class/a.py': doubler(),
  });
  await graded(cwd, 'class');
  const before = read(cwd, 'out/grades.csv');
  writeTree(cwd, { 'suite/one.transcript': 'Number? [1]\nDouble: 3\n' });
  expect(await goldenrun(gradeCommand('class', '--no-sandbox'), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('model.py fails suite/one.transcript'),
  });
  expect(read(cwd, 'out/grades.csv')).toBe(before);
});

withPython('the instructor is told who used a generator that a seed does not reach', async () => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nseed: 1\n---\nRolled 7\n',
    'class/a.py': 'import secrets\nprint("Rolled", secrets.randbelow(6))',
    'class/b.py': 'import random\nprint("Rolled", random.randrange(6))',
  });
  const { stdout, rows } = await graded(cwd, 'class');
  expect(stdout).toMatch(/Note on a: It uses .*secrets.* which a seed does not reach/);
  expect(rows.map(({ note }) => note.includes('secrets'))).toEqual([true, false]);
});

withPython("a change in a reference's helper file grades everyone again", async () => {
  const cwd = folderWith({
    'suite/coin.mjs': `import { SIDES } from './sides.mjs';
      export default { random: true, *run(io) { io.println(SIDES[io.random.draw(1)]); } };`,
    'suite/sides.mjs': 'export const SIDES = ["heads"];',
    'suite/a.transcript': '---\nprogram: coin.mjs\nseed: 1\n---\nheads\n',
    'class/a.py': 'print("heads")',
  });
  await graded(cwd, 'class');
  expect((await graded(cwd, 'class')).stdout).toContain('had not changed');
  writeTree(cwd, { 'suite/sides.mjs': 'export const SIDES = ["heads", "edge"];' });
  expect((await graded(cwd, 'class')).stdout).not.toContain('had not changed');
});
