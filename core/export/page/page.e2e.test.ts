import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import {
  chooseFiles,
  launchChromium,
  openPage,
  resultAfter,
} from '../../../scripts/testing/page-browser';
import { lazy } from '../../support/lazy';

const MARKUP = '</script><img src=x onerror=alert(1)><!--';
const DOUBLER = 'n = int(input("N? "))\nprint("Twice that is", 2 * n)\n';
const SUITE = {
  'lab/two.transcript': 'N? [2]\nTwice that is 4\n',
  'lab/five.transcript': `---\nhint: ${MARKUP}\n---\nN? [5]\nTwice that is 10\n`,
  'lab/secret.transcript': 'N? [31337]\nTwice that is 62674\n',
  'lab/goldenrun.json': '{ "model": "../answer.py", "forbid": { "python": ["eval"] } }',
  'answer.py': `# The model's own words\n${DOUBLER}`,
};

const inChromium = testWith('chromium');
let browser;
afterAll(() => browser?.close());

async function exportPage(files, suite, ...flags) {
  const cwd = folderWith(files);
  const result = await goldenrun(['export', 'page', suite, '--out', 'page.html', ...flags], {
    cwd,
  });
  return { ...result, cwd, file: join(cwd, 'page.html') };
}

async function open(exported, options) {
  browser ??= await launchChromium();
  const { cwd, file } = await exported;
  return { cwd, ...(await openPage(browser, file, options)) };
}

const lab = lazy(() => exportPage(SUITE, 'lab', ...PATIENT));
const labPage = lazy(() => open(lab()));

describe('the export', () => {
  test('holds no hidden case, no model and no path, and has its licences', async () => {
    const { cwd, file, stdout } = await lab();
    expect(stdout).toMatch(/^Wrote page.html with 2 cases, and without 1 hidden one/);
    const text = read(file).replace(/<script id="python".*/, '');
    for (const secret of ['31337', '62674', 'own words', 'answer.py', cwd])
      expect(text.includes(secret)).toBe(false);
    for (const licence of ['Mozilla Public License', 'PSF LICENSE', 'David Bau'])
      expect(text.includes(licence)).toBe(true);
    expect(statSync(file).size).toBeLessThan(10e6);
  });

  test('names each case that the page cannot run', async () => {
    const { stderr, status, file } = await exportPage(
      {
        'lab/java/a.transcript': '---\nfile: Main.java\n---\nHi\n',
        'lab/arrays/b.transcript': 'Hi\n',
        'lab/arrays/goldenrun.json': '{ "provide": ["driver.py"] }',
        'lab/arrays/driver.py': 'import lab, numpy as np',
        'lab/perl/c.transcript': 'Hi\n',
        'lab/perl/goldenrun.json': '{ "run": ["perl", "a.pl"] }',
      },
      'lab',
    );
    expect(status).toBe(0);
    expect(stderr).toMatch(/driver.py imports numpy.*\/b\.\n.*Main.java.*\/a\.\n.*its own.*\/c\./);
    expect(statSync(file).size).toBeLessThan(1e6);
  });

  test('wants a name that a browser opens', async () => {
    const { status, stderr } = await goldenrun(['export', 'page', 'rpsls', '--out', 'a.txt'], {
      cwd: folderWith(),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('ends in .html')]);
  });
});

describe('checking Python', () => {
  inChromium('lists a mistake once, with its line, and never checks an old text', async () => {
    const { page, cwd } = await labPage();
    const again = () => page.getByRole('button', { name: 'Check again' }).click();
    writeTree(cwd, { 'lab.py': DOUBLER.replace('Twice', 'twice') });
    expect(await chooseFiles(page, [join(cwd, 'lab.py')])).toBe('0 passed, 2 failed');
    expect(await page.locator('#check article').allInnerTexts()).toEqual([
      expect.stringMatching(/^Wording in 2 cases[^]*At lab.py line 2: print\("twice/),
    ]);
    await page.getByText('Show your output beside the sample').click();
    expect(await page.locator('#check .differs').innerText()).toMatch(/Twice that.*\ttwice that/);
    expect(await page.locator('#check').innerText()).toContain(MARKUP);
    expect(await resultAfter(page, again)).toBe('0 passed, 2 failed');

    writeTree(cwd, { 'lab.py': DOUBLER });
    expect(await resultAfter(page, again)).toBe('Choose your file again');
    expect(await chooseFiles(page, [join(cwd, 'lab.py')])).toBe('2 passed, 0 failed');
    expect(await page.locator('#check').innerText()).toMatch(/Python 3\.\d+\.\d+ runs/);
  });

  inChromium('follows a dropped file through an edit', async () => {
    const { page, cwd } = await labPage();
    const devTools = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(cwd, 'dropped.py')], dragOperationsMask: 1 };
    async function drop() {
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devTools.send('Input.dispatchDragEvent', { type, x: 100, y: 50, data });
    }
    writeTree(cwd, { 'dropped.py': DOUBLER.replace('2 * n', 'n * n') });
    expect(await resultAfter(page, drop)).toBe('1 passed, 1 failed');
    writeTree(cwd, { 'dropped.py': DOUBLER });
    expect(
      await resultAfter(page, () => page.getByText('Check again', { exact: true }).click()),
    ).toBe('2 passed, 0 failed');
  });

  inChromium.each([
    ['', '2 passed, 0 failed', /does what the sample runs show/],
    [
      'import math, os; assert math.e > 2 and not os.listdir("/tmp"); math.e = 0; open("/tmp/a", "w")',
      '2 passed, 0 failed',
      /./,
    ],
    ['import os, time; os.system("clear"); time.sleep(300)', '2 passed, 0 failed', /./],
    ['try: import colorama\nexcept ImportError: pass', '2 passed, 0 failed', /./],
    [
      'try: open("none")\nexcept OSError as e: print(e)',
      '0 passed, 2 failed',
      /\[Errno 2\] No such/,
    ],
    ['from time import time; assert time() < time() < time()', '2 passed, 0 failed', /./],
    ['eval("1")', '0 passed, 2 failed', /\(forbidden\)/],
    ['if 1', '0 passed, 2 failed', /does not compile[^]*SyntaxError/],
    ['import maths', '0 passed, 2 failed', /\(crash\)/],
    ['while True: print("x" * 9999)', '0 passed, 2 failed', /\(output-limit\)/],
    ['import time\nwhile True: time.sleep(1)', '0 passed, 2 failed', /\(timeout\)/],
    ['big = [0] * 10**9', '0 passed, 2 failed', /\(memory-limit\)/],
    [`print(${JSON.stringify(MARKUP)})`, '0 passed, 2 failed', /<img src=x/],
    ['import multiprocessing as m; m.Pool(2)', '2 cases could not be run here', /multiprocessing/],
    ['import os; os.get_terminal_size()', '0 passed, 2 failed', /Inappropriate ioctl/],
    ['import numpy', '2 cases could not be run here', /no failure[^]*imports numpy/],
    ['import subprocess; subprocess.run("ls")', '2 cases could not be run here', /a subprocess/],
  ])('pasted code that starts with %j', async (start, total, words) => {
    const { page } = await labPage();
    const paste = () => page.getByLabel('paste your Python code').fill(`${start}\n${DOUBLER}`);
    expect(await resultAfter(page, paste)).toBe(total);
    expect(await page.locator('#check-result').innerText()).toMatch(words);
  });

  inChromium('asks which file starts the program, and says what to do with Java', async () => {
    const { page } = await labPage();
    expect(await chooseFiles(page, { 'Main.java': 'class Main {}' })).toBe(
      'That is no Python program',
    );
    const files = { 'a.py': DOUBLER.replace('2 * n', 'n'), 'b.py': DOUBLER };
    expect(await chooseFiles(page, files)).toBe('Which file starts your program?');
    const pick = () => page.getByLabel('File that starts your program').selectOption('b.py');
    expect(await resultAfter(page, pick)).toBe('2 passed, 0 failed');
  });

  inChromium(
    'has labels and contrast in the dark, fits a phone, and asks for nothing',
    async () => {
      const { page, faults } = await labPage();
      await chooseFiles(page, { 'lab.py': DOUBLER.replace('2 * n', 'n * n') });
      await page.getByText('Show your output beside the sample').click();
      await page.setViewportSize({ width: 320, height: 640 });
      await page.evaluate(axe.source);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        expect(await page.evaluate('axe.run().then((r) => r.violations.map((v) => v.id))')).toEqual(
          [],
        );
      }
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
      expect(await page.locator('img').count()).toBe(0);
      expect(faults).toEqual([]);
      const policy = /Content-Security-Policy" content="(.*?)"/.exec(
        readFileSync((await lab()).file, 'utf8'),
      );
      expect(policy[1]).toMatch(/^default-src 'none'; (?!.*(connect|img|http|\*|unsafe-inline))/);
    },
  );
});

inChromium('a sample shows its invisible characters, and a line is copied exactly', async () => {
  const golden = `Name?  [Ada]\na{tab}b{u+00a0}c {eol}\n${MARKUP}\n`;
  const exported = exportPage({ 'lab/a.transcript': golden }, 'lab', '--no-python');
  const { page, faults } = await open(exported, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  expect(await page.locator('#sample-list kbd').innerText()).toBe('Ada');
  expect(await page.locator('.line').last().innerText()).toContain(MARKUP);
  const mark = () =>
    page.evaluate('getComputedStyle(document.querySelector(".odd"), "::before").content');
  expect(await mark()).toBe('none');
  await page.getByLabel('Show spaces').check();
  expect(await mark()).toBe('"{u+00a0}"');
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.getByText('Line 2 is copied').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe('a\tb\u00a0c ');
  expect(faults).toEqual([]);
});

inChromium('game-show is played in the page, and that very play matches as a paste', async () => {
  const exported = exportPage({}, 'game-show', '--no-python');
  const { page, faults } = await open(exported);
  expect(statSync((await exported).file).size).toBeLessThan(1e6);
  await page.locator('#play select').selectOption('1');
  await page.getByRole('button', { name: 'Start' }).click();
  for (const line of ['2', 'y']) {
    await page.getByLabel('Type a line').fill(line);
    await page.keyboard.press('Enter');
  }
  const [shown, ended] = (await page.getByRole('log').textContent()).split('The program has ');
  expect(ended).toBe('ended.');

  await page.getByLabel('Pick a case').selectOption('three-doors-stay-loses');
  await page.getByLabel('Paste what your terminal').fill(`$ java Show --game 1\n${shown}\n$ `);
  await page.getByRole('heading', { name: 'Your run matches', exact: true }).waitFor();
  await page.getByLabel('Paste what your terminal').fill(shown.replace('Which', 'which'));
  await page.getByRole('heading', { name: '1 difference' }).waitFor();
  expect(await page.locator('#compare article').innerText()).toContain('(letter-case)');
  expect(faults).toEqual([]);
});
