import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { folderWith, writeTree } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE, grade } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';
import { findTool } from '../../process/find-tool';

const MARKUP = '</pre><img src=x onerror=alert(1)>';

async function inBrowser(cwd, look) {
  const url = pathToFileURL(join(cwd, 'out/report.html')).href;
  const browser = await chromium.launch({ executablePath: findTool(['chromium']), timeout: 0 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    await look(page);
    expect(requests).toEqual([url]);
  } finally {
    await browser.close();
  }
}

testWith('chromium', 'python3')('the report reads in a browser, by keyboard', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/<i>markup/a.py': doubler(`"${MARKUP}"`),
    'class/correct/a.py': doubler(),
    'class/space-1/a.py': doubler('2 * n, ""'),
    'class/space-2/a.py': doubler('2 * n, ""'),
  });
  await grade({ cwd }, 'class', '--no-sandbox');
  await inBrowser(cwd, async (page) => {
    expect(await page.getByRole('listitem', { name: '100%: 1 student' }).count()).toBe(1);
    expect(await page.getByRole('region').locator('tbody tr').allInnerTexts()).toEqual([
      '<i>markup\t0\tother\t✗\t✗\t✗',
      'correct\t4.5\t\t✓\t✓\t✓',
      'space-1\t0\ttrailing-space\t≈\t≈\t≈',
      'space-2\t0\ttrailing-space\t≈\t≈\t≈',
    ]);
    expect(await page.locator('#s0').textContent()).toContain(MARKUP);

    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('Tab', 'Tab', 'Enter', 'Tab', 'Enter');
    expect(await page.locator('details[open]').innerText()).toMatch(
      /^2 students: a trailing space at Double: # 2 would pass with --ignore-trailing-space\n.*got +Double: 2·/s,
    );
    await press('Tab', 'Enter');
    expect(await page.locator(':target h3').textContent()).toBe('space-1 0 of 4.5');

    await page.locator('.grid td a').first().click();
    expect(await page.locator('#s0-0 td').last().textContent()).toBe(`Double: ${MARKUP}`);
    expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([
      0, 1,
    ]);
  });
});

testWith(
  'chromium',
  'python3',
  'bwrap',
)('300 students can be sorted, filtered and graded on other terms', async () => {
  const cwd = folderWith({
    'suite/one.transcript': 'Number? [1]\nDouble: 2\n',
    'suite/wrong.transcript': 'Number? [2]\nDouble: 5\n',
    'book.csv': 'Student,ID,Section,Lab (5)\n"Absent, Example",999,S,\n',
  });
  const sloppy = doubler('2 * n, ""').replace('Double', 'double');
  for (let row = 0; row < 300; row++)
    writeTree(cwd, { [`class/example-${row}/a.py`]: row % 10 ? doubler() : sloppy });
  await grade({ cwd }, 'class', '--gradebook', 'book.csv');
  await inBrowser(cwd, async (page) => {
    const names = page.locator('.grid tbody tr:visible th');
    expect(await names.count()).toBe(300);
    expect(
      await page.locator('.grid').evaluate((grid) => grid.scrollHeight - grid.clientHeight),
    ).toBe(0);
    expect(await page.locator('#absent').textContent()).toContain('Absent, Example');
    expect(await page.locator('#rates tbody tr').allTextContents()).toEqual([
      'one 90%270 of 300',
      expect.stringMatching(/^wrong 0%.*Check this golden 300 of 300/),
    ]);

    await page.getByRole('button', { name: 'Score' }).click();
    expect((await names.allTextContents()).slice(0, 2)).toEqual(['example-0', 'example-10']);
    await page.locator('#filter select').selectOption('letter-case');
    await page.locator('#filter input').fill('example-29');
    expect(await names.allTextContents()).toEqual(['example-290']);

    const gains = () => page.locator('#chosen td').nth(1).textContent();
    await page.getByLabel('--ignore-case').check();
    expect(await gains()).toBe('0');
    await page.getByLabel('--ignore-trailing-space').check();
    expect(await gains()).toBe('30');
  });
});
