import { join } from 'node:path';
import { check, goldenrun, run } from '../../../scripts/testing/commands';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { grade } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';

const SUITE = { 'suite/seven.transcript': 'N? [7]\nGot 7\n' };
const ASK =
  "import promptSync from 'prompt-sync';\nconst n: number = Number(promptSync()('N? '));\n";
const RIGHT = `${ASK}console.log('Got', n);`;
const WRONG = `${ASK}console.log('Got', n + 1);`;
const inJavaScript = (answer) =>
  `const n = Number(require('prompt-sync')()('N? ')); console.log('Got', ${answer});`;
const AWAITING = `import { createInterface } from 'node:readline/promises';
  const io = createInterface(process.stdin, process.stdout);
  export const n: string = await io.question('N? ');
  io.close();`;

/** Each project, and why it fails if it does. */
const PROJECTS = {
  'a type imported as a value, and an index': [
    {
      'main.ts': `import { Word, Label } from './words';\n${ASK}const word: Word = Label.Got; console.log(word, n);`,
      'words/index.ts': "export { Word, Label } from './label.js';",
      'words/label.ts': "export type Word = string; export const enum Label { Got = 'Got' }",
    },
  ],
  'await in a module that is imported': [
    { 'main.ts': "import { n } from './ask.ts'; console.log('Got', n);", 'ask.ts': AWAITING },
  ],
  'a module with CommonJS and JSON': [
    {
      'main.mts': `import say from './say.cjs'; import data from './data.json';\n${AWAITING}\nsay(data.word, n);`,
      'say.cts': 'export = (...words: string[]): void => console.log(...words);',
      'data.json': '{ "word": "Got" }',
    },
  ],
  'import.meta under type module': [
    {
      'package.json': '{ "type": "module" }',
      'main.ts': `import { fileURLToPath } from 'node:url'; const __filename = fileURLToPath(import.meta.url);
        ${ASK}if (process.argv[1] === __filename) console.log('Got', n);`,
    },
  ],
  'require beside import': [
    {
      'main.ts': `#!/usr/bin/env tsx\nimport sync = require('readline-sync'); import { word } from './word';
        if (require.main === module && __dirname) console.log(word, sync.question('N? '));`,
      'word.js': "module.exports = { word: 'Got' };",
    },
  ],
  'import * of a function': [{ 'main.ts': RIGHT.replace('import ', 'import * as ') }],
  'namespaces that merge': [
    {
      'main.ts': `namespace Say { export const word = 'Got'; }\n${ASK}
        namespace Say { export function it(n: number) { console.log(Say.word, n); } }\nSay.it(n);`,
    },
  ],
  'parameter properties and a field declared again': [
    {
      'main.ts': `${ASK}class A { constructor(public n: number) {} }
        class B extends A { n: number; line = [this.word, this.n]; constructor(n: number, private word: string) { super(n); } }
        console.log(...new B(n, 'Got').line);`,
    },
  ],
  'paths of tsconfig': [
    {
      'tsconfig.json': '{ "extends": "./base" }',
      'base.json': '{ // A comment.\n"compilerOptions": { "paths": { "@/*": ["./src/*"], }, }, }',
      'src/main.ts': `import { word } from '@/lib/word';\n${ASK}console.log(word, n);`,
      'src/lib/word.ts': "export const word = 'Got';",
    },
  ],
  'a wrong type and a broken draft': [
    { 'main.ts': `${RIGHT} const s: string = 1;`, 'draft.ts': 'let (' },
  ],
  'a starter beside JavaScript': [
    { 'add.ts': 'export const todo = 0;', 'add.js': inJavaScript('n') },
  ],
  'an old build beside its source': [{ 'add.ts': WRONG, 'add.js': inJavaScript('n') }, 'number'],
  'an old build under an old name': [
    { 'src/add.ts': WRONG, 'dist/old.js': inJavaScript('n') },
    'number',
  ],
  'an old build of a source that only calls': [
    {
      'main.ts': "import { say } from './io'; say(8);",
      'io.js': "exports.say = (n) => console.log('Got', n);",
      'lib/index.js': inJavaScript('n'),
    },
    'unread-input',
  ],
  'the runtime, not handed in': [
    {
      'main.ts':
        "import { play } from 'goldenrun/runtime'; play({ name: 'a', *run(io) { io.println('Got ' + (yield* io.askLine('N? '))); } });",
    },
  ],
  'a type that a module exports again': [
    {
      'main.ts': `import { word } from './all';\n${AWAITING}\nconsole.log(word, n);`,
      'all.ts': "export { Word, word } from './word';",
      'word.ts': "export type Word = string; export const word: Word = 'Got';",
    },
  ],
  'a test that would pass': [
    { 'add.ts': WRONG, 'add.test.ts': RIGHT, 'a.config.js': inJavaScript('n') },
    'number',
  ],
  'a syntax error': [
    { 'main.ts': `import './other';\n${RIGHT}`, 'other.ts': '\nlet a = "open;\n\nlet b = "";' },
    'build',
  ],
  'a name declared twice': [{ 'main.ts': `${RIGHT}\nlet n = 1;` }, 'build'],
};

testWith('bwrap')('each project gets the score that its source earns', async () => {
  const cwd = folderWith(SUITE);
  for (const [name, [files]] of Object.entries(PROJECTS))
    writeTree(join(cwd, 'class', name), files);
  const { rows } = await grade({ cwd }, 'class');
  expect(Object.fromEntries(rows.map(({ student, cause }) => [student, cause]))).toEqual(
    Object.fromEntries(Object.entries(PROJECTS).map(([name, [, cause = '']]) => [name, cause])),
  );
  expect(read(cwd, 'out/feedback/a_syntax_error.txt')).toMatch(
    /Node \d+[^]*other\.ts:2[^]*let a = "open/,
  );
});

test.each([
  ['a crash', `interface A {\n}\n${ASK}console.log([][0].name);`, 'crash'],
  [
    'a crash below a namespace',
    `namespace A { export enum B { C } }\n\n${ASK}console.log([][0].name);`,
    'crash',
  ],
  ['a wrong string', `enum A { B }\n\n${ASK}console.log('Gott', n);`, 'spelling'],
])('%s is shown at its own line', async (_, source, cause) => {
  const { cases } = await check(folderWith({ ...SUITE, 'a.ts': source }), 'suite', 'a.ts');
  expect(cases[0]).toMatchObject({ cause, source: { file: 'a.ts', line: 5 } });
});

test.each([
  ['a folder above it', '../words', { 'src/words/index.ts': "export const word = 'Got';" }],
  [
    "its project's package",
    'words',
    { 'package.json': '{}', 'node_modules/words/index.js': "exports.word = 'Got';" },
  ],
])('a file that is named may import from %s', async (_, specifier, files) => {
  const main = `import { word } from '${specifier}';\n${ASK}console.log(word, n);`;
  const cwd = folderWith({ ...SUITE, ...files, 'src/app/main.ts': main });
  expect((await check(cwd, 'suite', 'src/app/main.ts')).passed).toBe(1);
});

test("a file that is named finds its project's data", async () => {
  const main = `import fs from 'fs';\n${ASK}console.log(\`\${fs.readFileSync('data/word')} \${n}\`);`;
  const cwd = folderWith({
    ...SUITE,
    'package.json': '{}',
    'data/word': 'Got',
    'src/main.ts': main,
  });
  expect((await check(cwd, 'suite', 'src/main.ts')).passed).toBe(1);
});

test("the students' file needs nothing else to check TypeScript", async () => {
  const cwd = folderWith({ ...SUITE, ...PROJECTS['namespaces that merge'][0] });
  await goldenrun(['export', 'student', 'suite', '--out', 'check.js'], { cwd });
  expect(await run([process.execPath, 'check.js', 'main.ts'], { cwd })).toMatchObject({
    status: 0,
  });
});

test('a seed reaches seedrandom, unless the program has a constant one', async () => {
  const cwd = folderWith({
    'model.js': `console.log(Math.random(), Math.random(), Math.random(), 0.9282578795792454);`,
    'mine.ts': `import seedrandom from 'seedrandom';
      console.log(seedrandom()(), seedrandom(String(Date.now()))(), seedrandom.alea().quick(), seedrandom('hello.')());`,
  });
  await goldenrun(['record', 'a.transcript', '--seed', '1', 'model.js'], { cwd });
  expect((await check(cwd, 'a.transcript', 'mine.ts')).passed).toBe(1);
});
