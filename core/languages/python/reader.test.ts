import { rankEntries } from '../entry-point';
import { requireSource, solutionOf } from '../solution';
import { stageSources } from './hooks';

const notebookOf = (cells, language = 'python') =>
  JSON.stringify({
    cells: [
      { cell_type: 'markdown', source: ['# Lab'] },
      ...cells.map((source) => ({ cell_type: 'code', source })),
    ],
    metadata: { kernelspec: { language } },
  });
const handIn = (files) =>
  solutionOf(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

test.each([
  ['cells in order', [['a = 1\n', 'b = 2'], [], 'print(a)'], 'a = 1\nb = 2\nprint(a)\n'],
  ['no magic lines', ['%matplotlib inline\n!pip install (x\na = 1\n%time'], '\n\na = 1\n'],
  [
    'no other lines of Jupyter',
    ['pip install x\nlen?\nfiles = !ls\n!pip install \\\n  y\n%time a = 1'],
    '\n\n\n\n\na = 1\n',
  ],
  ['a block that holds only one', ['if a:\n    !ls'], 'if a:\n    pass\n'],
  [
    'a continued expression',
    ['a = (7\n  % 2\n  != 0)\nb = 7 \\\n% 2'],
    'a = (7\n  % 2\n  != 0)\nb = 7 \\\n% 2\n',
  ],
  ['a string', ['print("""\n! Hi\n% """ % ())'], 'print("""\n! Hi\n% """ % ())\n'],
  ['a timed cell, but no shell cell', ['%%time\na = 1', '%%bash\nls'], '\na = 1\n'],
  ['an indented cell', ['  a = 1\n  b = 2'], 'a = 1\nb = 2\n'],
])('a notebook gives %s', (_, cells, script) => {
  expect(handIn({ 'a.ipynb': `\uFEFF${notebookOf(cells)}` }).sources.get('a.ipynb')).toBe(script);
});

test.each([
  ['is cut short', notebookOf(['a = 1']).slice(0, -9)],
  ['is in R', notebookOf(['a <- 1'], 'R')],
])('a notebook that %s is named, and not run', (_, text) => {
  expect(() => requireSource(handIn({ 'a.ipynb': text }))).toThrow(
    /a\.ipynb is damaged, or is no Jupyter notebook in Python/,
  );
});

test("a notebook's checkpoint is not the program, and a driver can import the notebook", () => {
  const text = notebookOf(['print(1)']);
  const { sources } = handIn({ 'a.ipynb': text, '.ipynb_checkpoints/a-checkpoint.ipynb': text });
  expect(rankEntries(sources, { names: [], output: '' })).toEqual([['a.ipynb']]);
  expect(stageSources(sources)).toContainEqual(['a.py', 'print(1)\n']);
});

test.each(['cp949', 'euc_kr'])('a script that says it is in %s is read so', (name) => {
  const bytes = Buffer.from(`# coding: ${name}\r\nprint("\xbc\xfd\xc0\xda")`, 'latin1');
  expect(handIn({ 'a.py': bytes }).sources.get('a.py')).toContain('숫자');
});
