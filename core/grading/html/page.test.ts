import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { folderWith } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE, grade } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';
import { findTool } from '../../process/find-tool';

const MARKUP = '</pre><img src=x onerror=alert(1)>';

testWith('chromium', 'python3')('the report reads in a browser, by keyboard', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/<i>markup/a.py': doubler(`"${MARKUP}"`),
    'class/correct/a.py': doubler(),
    'class/space-1/a.py': doubler('2 * n, ""'),
    'class/space-2/a.py': doubler('2 * n, ""'),
  });
  await grade({ cwd }, 'class', '--no-sandbox');
  const url = pathToFileURL(join(cwd, 'out/report.html')).href;

  const browser = await chromium.launch({ executablePath: findTool(['chromium']), timeout: 0 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    expect(requests).toEqual([url]);

    expect(await page.getByRole('listitem', { name: '100%: 1 student' }).count()).toBe(1);
    expect(await page.getByRole('region').locator('tbody tr').allInnerTexts()).toEqual([
      '<i>markup\t0\t✗\t✗\t✗',
      'correct\t4.5\t✓\t✓\t✓',
      'space-1\t0\t✗\t✗\t✗',
      'space-2\t0\t✗\t✗\t✗',
    ]);
    expect(await page.locator('img, script').count()).toBe(0);
    expect(await page.locator('#s0').innerText()).toContain(MARKUP);

    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('Tab', 'Tab', 'Enter', 'Tab', 'Enter');
    expect(await page.locator('details[open]').innerText()).toMatch(
      /^2 students: a trailing space at Double: # 2 would pass with --ignore-trailing-space\n.*got +Double: 2·/s,
    );
    await press('Tab', 'Enter');
    expect(await page.locator(':target h3').innerText()).toBe('space-1 0 of 4.5');
  } finally {
    await browser.close();
  }
});
