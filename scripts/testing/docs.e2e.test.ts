import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { builtFile } from '../paths';
import { check, goldenrun, run } from './commands';
import { folderWith, PROJECT, read } from './folders';
import { testWith } from './needs';

const PAGES = [
  'README.md',
  ...readdirSync(join(PROJECT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const GRADING = ['javac', 'gcc', 'bwrap'];
const NEEDS = {
  'README.md': GRADING,
  'docs/grading.md': ['bwrap'],
  'docs/instructors.md': GRADING,
  'docs/recipes.md': ['javac', 'gcc'],
  'docs/running.md': ['bwrap', 'perl'],
  'docs/suites.md': ['bwrap'],
};

// One test runs a whole page, and a page with `suggest` starts some hundred programs.
jest.setTimeout(600_000);

const blocksOf = (page, kind) =>
  Array.from(read(PROJECT, page).matchAll(/^```(\w*)\n(.*?)^```$/gms))
    .filter(([, language]) => language === kind)
    .map(([, , text]) => text);

/** Output must match whole, except that a line of `...` stands for any lines. */
const patternFor = (shown) =>
  new RegExp(
    `^${shown
      .split(/^\.\.\.\n/m)
      .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join('(?:.*\\n)*')}$`,
  );

// That page needs the packed package, so check-package.sh prepares its folder and runs it.
const { TYPESCRIPT_PAGE_FOLDER } = process.env;
const canRun = (page) => page !== 'docs/typescript.md' || TYPESCRIPT_PAGE_FOLDER;

for (const page of PAGES.filter((name) => blocksOf(name, 'console').length > 0 && canRun(name))) {
  testWith(
    'linux',
    'python3',
    ...(NEEDS[page] ?? []),
  )(`the commands in ${page} print what it shows`, async () => {
    const cwd = page === 'docs/typescript.md' ? TYPESCRIPT_PAGE_FOLDER : folderWith();
    writeFileSync(join(cwd, 'goldenrun.json'), '{ "timeout": 120 }');
    const bin = folderWith();
    // The installed package has the docs, and no examples.
    if (page === 'README.md')
      cpSync(join(PROJECT, 'examples'), join(cwd, 'examples'), { recursive: true });
    symlinkSync(builtFile('goldenrun'), join(bin, 'goldenrun'));
    // What the recipe for types has its reader install.
    if (page === 'docs/recipes.md') {
      mkdirSync(join(cwd, 'typed'));
      symlinkSync(join(PROJECT, 'node_modules'), join(cwd, 'typed/node_modules'));
      symlinkSync(join(PROJECT, 'node_modules/typescript/bin/tsc'), join(bin, 'tsc'));
    }
    const env = { PATH: bin + delimiter + process.env.PATH };

    for (const step of blocksOf(page, 'console').join('').split(/^\$ /m).slice(1)) {
      const [command, shown] = step.split(/\n(.*)/s);
      // A page shows the files that its reader is to write.
      const file = join(cwd, /^cat (\S+)$/.exec(command)?.[1] ?? '');
      if (!existsSync(file)) {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, shown);
      }
      const { stdout, stderr } = await run(['sh', '-c', command], { cwd, env });
      // With no output at all, stderr says why.
      expect(stdout || stderr).toMatch(patternFor(shown));
    }
  });
}

test("the docs' example of a reference records and replays", async () => {
  const [, source] = /cat coin\.mjs\n(.*?)^\$ /ms.exec(read(PROJECT, 'docs/references.md'));
  const cwd = folderWith({ 'coin.mjs': source });
  await goldenrun(['record', 'a.transcript', '--program', 'coin.mjs'], { cwd, input: 'heads\n' });
  expect(read(cwd, 'a.transcript')).toMatch(/\[heads\]\nIt is (heads\. You win|tails\. You lose)/);
  expect((await check(cwd, '.')).passed).toBe(1);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const links = Array.from(read(PROJECT, page).matchAll(/\]\((?!https:)([^)#]+)(?:#(.*?))?\)/g));
  const broken = links.filter(([, path, anchor]) => {
    const file = join(PROJECT, dirname(page), path);
    const heading = new RegExp(`^#+ ${anchor?.replaceAll('-', '[- ]')}$`, 'im');
    return !existsSync(file) || (anchor && !heading.test(read(file)));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
