import { chmodSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { findInstalled } from './installation';

const USUAL = ['lib/a', 'share/tiny/a', 'share/other/a', 'etc/tiny.conf'];
const ALL = [...USUAL, 'runtime/a', 'notes.txt', 'suite/a.transcript'];
const OF_TINY = ['lib/a', 'share/tiny/a', 'etc/tiny.conf'];

/** Those of `ALL` under `prefix` that the sandbox shows to the tool at `tool`, from there. */
function shownOf(prefix, { tool = 'bin/tiny', others = [], secrets = [] } = {}) {
  const names = [...[...ALL, tool].map((name) => join(prefix, name)), ...others];
  const root = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  const sandbox = { isSandbox: true, secrets: secrets.map((name) => join(root, name)) };
  const { readable } = findInstalled(join(root, prefix, tool), sandbox);
  const shown = readable.map((path) => relative(join(root, prefix), path));
  return ALL.filter((name) => shown.some((part) => `${name}/`.startsWith(`${part}/`)));
}

const home = { others: ['home/.profile'] };

test.each([
  ['in a folder of its own', 'opt/lang', {}, ALL],
  ['with no bin/', 'opt/lang', { tool: 'tiny' }, ALL],
  ['deep in a home', 'home/tools/lang', home, ALL],
  ['in a home, in a folder named after it', 'home/.tiny', home, ALL],
  [
    "in a home, in conda's folder",
    'home/c',
    { others: ['home/.ssh/a', 'home/c/conda-meta/a'] },
    ALL,
  ],
  ['in any other folder of a home', 'home/Documents', home, USUAL],
  ['beside the suite', 'course', { secrets: ['course/suite'] }, USUAL],
  ['in the folder that grade runs in', 'course', { secrets: ['course'] }, USUAL],
  ['in ~/bin', 'home', home, OF_TINY],
  ['in ~/.local/bin', 'home/.local', home, OF_TINY],
])('what is shown to a tool %s', (_, prefix, layout, expected) => {
  expect(shownOf(prefix, layout)).toEqual(expected);
});

test('a link that leads to the suite is no part of an installation', () => {
  const root = folderWith({ 'lang/bin/tiny': '', 'lang/lib/a': '', 'course/suite/a': '' });
  symlinkSync('../course', join(root, 'lang/work'));
  const sandbox = { isSandbox: true, secrets: [join(root, 'course/suite')] };
  const { readable } = findInstalled(join(root, 'lang/bin/tiny'), sandbox);
  expect(readable).toContain(join(root, 'lang/lib'));
  expect(readable).not.toContain(join(root, 'lang/work'));
});

test("a script gets its interpreter's installation too", () => {
  const lang = folderWith({ 'bin/tiny': '', 'runtime/a': '' });
  chmodSync(join(lang, 'bin/tiny'), 0o755);
  const tool = folderWith({ 'bin/tool': '#!/usr/bin/env tiny\n' });
  jest.replaceProperty(process, 'env', { PATH: join(lang, 'bin') });
  const { readable } = findInstalled(join(tool, 'bin/tool'), { isSandbox: true });
  expect(readable).toContain(join(lang, 'runtime'));
});
