import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { folderWith } from '../../../scripts/testing/folders';
import { runInProcess } from '../../judge/draws/in-process';
import * as runtime from '../../runtime';
import { programIn } from './checked-reference';
import { bundleReference, filesOfReference, loadTranslated } from './reference';

const COIN = {
  'coin.ts': `import { parseInteger, type Program } from 'goldenrun/runtime';
    import { SIDES } from './lib/sides.js';
    const side: number = await Promise.resolve(parseInteger('1'));
    export default { *run(io) { io.println(SIDES[side]); } } satisfies Program;`,
  'lib/sides.ts': "import shout from 'shout'; export const SIDES = ['heads', shout('tails')];",
  'node_modules/shout/index.js': 'module.exports = (text) => text.toUpperCase();',
};
const coinWith = (files) => join(folderWith({ ...COIN, ...files }), 'coin.ts');
const outputOf = (exports) => runInProcess(programIn(exports, 'coin.ts'), {}, []).output;

test('a reference in TypeScript loads with its files and packages', async () => {
  expect(outputOf(await loadTranslated(coinWith({})))).toBe('TAILS\n');
});

test('its bundle needs nothing but the runtime, and holds no path of ours', async () => {
  const file = coinWith({});
  const { script, builtins } = bundleReference(file);
  const exports = await runInThisContext(script)(
    (name) => ({ 'goldenrun/runtime': runtime })[name],
  );
  expect([outputOf(exports), builtins]).toEqual(['TAILS\n', []]);
  expect(script).not.toContain('goldenrun test');
  expect(filesOfReference(file)).toEqual(Object.keys(COIN).map((name) => join(file, '..', name)));
});

test('an import that leads nowhere, and a syntax error, are named', () => {
  expect(() => bundleReference(coinWith({ 'lib/sides.ts': "import './gone';" }))).toThrow(
    /sides\.ts imports "\.\/gone"/,
  );
  expect(() => bundleReference(coinWith({ 'lib/sides.ts': '\nlet (' }))).toThrow(
    /sides\.ts:2\nlet \(/,
  );
});

test('an error is traced to its own file and line', async () => {
  const file = coinWith({
    'lib/sides.ts': 'enum A { B }\ninterface C {\n}\nthrow new Error(String(A.B));',
  });
  await expect(loadTranslated(file)).rejects.toHaveProperty(
    'stack',
    expect.stringContaining('sides.ts:4'),
  );
});

test.each([
  ['a default export', (program) => ({ default: program })],
  ['a named one', (program) => ({ program })],
  ["tsc's CommonJS", (program) => ({ default: { default: program } })],
])('the program is found in %s', (_, exportsWith) => {
  const program = {
    *run(io) {
      io.println(yield* io.askLine('? '));
    },
  };
  expect(programIn(exportsWith(program), 'course/coin.js').name).toBe('coin');
});
