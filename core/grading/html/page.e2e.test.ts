import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE, grade } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';
import { findTool } from '../../execute/process/find-tool';
import { lazy } from '../../support/lazy';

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
    expect([...new Set(requests)]).toEqual([url]);
  } finally {
    await browser.close();
  }
}

const inChromium = testWith('chromium', 'python3');

inChromium(
  'the report reads in a browser, by keyboard, and a program writes no markup',
  async () => {
    const cwd = folderWith({
      ...DOUBLING_SUITE,
      'class/<i>markup/a.py': doubler(`"${MARKUP}"`),
      'class/correct/a.py': doubler(),
      'class/space-1/a.py': doubler('2 * n, ""'),
      'class/space-2/a.py': doubler('2 * n, ""'),
    });
    await grade({ cwd }, 'class', '--no-sandbox');
    await inBrowser(cwd, async (page) => {
      expect(await page.locator('h1 + p').textContent()).toMatch(/Run with Python 3\.\d+/);
      expect(await page.getByRole('listitem', { name: '100%: 1 student' }).count()).toBe(1);
      expect((await page.locator('.grid tbody tr').allInnerTexts()).slice(1, 3)).toEqual([
        'correct\t4.5\t\t✓\t✓\t✓',
        'space-1\t0\ta trailing space\t≈\t≈\t≈',
      ]);

      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      await press('Tab', 'Tab', 'Enter', 'Tab', 'Enter');
      expect(await page.locator('details[open]').innerText()).toMatch(
        /^9 points\s2 students\sa trailing space.*2 would pass with --ignore-trailing-space\n.*got +Double: 2·/s,
      );
      await press('Tab', 'Enter');
      expect(await page.locator(':target > summary').innerText()).toContain('output of space-1');

      await page.locator('.grid td a').first().click();
      expect(await page.locator('#s0-0 > summary').innerText()).toContain('output of <i>markup');
      expect(await page.locator('#s0-0 td').last().textContent()).toBe(`Double: ${MARKUP}`);
      expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([
        0, 1,
      ]);
    });
  },
);

inChromium('the report says which doubtful mistakes are decided', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/a.py': doubler('2 * n, "miles"'),
    'class/b.py': doubler('2 * n, "apples"'),
  });
  const flags = ['--no-sandbox', '--presentation-credit', '1'];
  await grade({ cwd }, 'class', ...flags);
  writeTree(cwd, { 'out/review.csv': read(cwd, 'out/review.csv').replace('miles,yes,', '$&no') });
  await grade({ cwd }, 'class', ...flags);
  await inBrowser(cwd, async (page) => {
    expect(await page.locator('.doubt > summary').allInnerTexts()).toEqual([
      expect.stringMatching(/^4\.5 points\s1 student.*miles.*\sdecided: no/s),
      expect.stringMatching(/apples.*undecided, guess: yes/s),
    ]);
  });
});

const LETTERS = `n = int(input("Score? "))
letter = "A" if n >= 90 else "B" if n >= 80 else "C" if n >= 70 else "F"
print("Letter:", letter)
print("Missed:", 100 - n)
`;
const FAULTS = [
  ['Label', 2, ['"Letter:"', '"letter:"']],
  ['Crash', 3, ['print("Missed:"', 'print(1 / 0']],
  ['Boundary', 5, ['n >= 90', 'n > 90']],
  ['Sign', 1, ['100 - n', 'n - 100']],
  ['Short', 1, ['100 - n', '99 - n']],
  ['Debug', 1, ['print("Letter', 'print("DEBUG", letter)\nprint("Letter']],
  ['Zoë', 27, ['', '']],
];

describe('a class with planted faults', () => {
  const graded = lazy(async () => {
    const cwd = folderWith({
      'book.csv': 'Student,ID,Section,Lab (5)\n"Absent, Example",999,S,\n',
      'out/overrides.csv': 'student,score,comment\nShort 0,3,Agreed <b>today</b>\n',
    });
    for (const [n, letter] of Object.entries({ 90: 'A', 85: 'B', 72: 'C', 41: 'F' }))
      writeTree(cwd, {
        [`suite/${n}.transcript`]: `Score? [${n}]\nLetter: ${letter}\nMissed: ${100 - n}\n`,
      });
    for (const [name, size, fault] of FAULTS) {
      for (let copy = 0; copy < size; copy++)
        writeTree(cwd, {
          [`class/${name} ${copy}/a.py`]:
            '\n'.repeat(name === 'Crash' ? copy : 0) + LETTERS.replace(...fault),
        });
    }
    await grade(
      { cwd },
      'class',
      '--no-sandbox',
      '--gradebook',
      'book.csv',
      '--ignore-blank-lines',
    );
    return cwd;
  });
  const onPage = (title, look) => inChromium(title, async () => inBrowser(await graded(), look));
  const shownNames = (page) => page.locator('.grid tbody tr:visible th').allInnerTexts();

  onPage('has a row for each bug, by the points lost, and shows the overrides', async (page) => {
    const rows = await page.locator('.mistake > summary').allInnerTexts();
    expect(rows.map((row) => row.match(/\d+/g).slice(0, 2).join(' by '))).toEqual([
      '12 by 3',
      '8 by 2',
      '5 by 5',
      '4 by 1',
      '4 by 1',
      '4 by 1',
    ]);
    expect(rows.join()).toMatch(/“DEBUG F”\sdoubtful/);
    expect(rows.join()).toContain('ZeroDivisionError');
    expect(await page.locator('#overrides tbody tr').innerText()).toBe(
      'Short 0\t0\t3\tAgreed <b>today</b>',
    );
    expect(await page.locator('#absent').textContent()).toContain('Absent, Example');
  });

  onPage(
    'is sorted, and filtered by a listed mistake or by a name as it is typed',
    async (page) => {
      await page.getByRole('button', { name: 'Score' }).click();
      expect((await shownNames(page)).slice(0, 2)).toEqual(['Crash 0', 'Crash 1']);
      await page.locator('#filter input').fill('zoe 26 ');
      expect(await shownNames(page)).toEqual(['Zoë 26']);
      await page.locator('#filter input').fill('');
      const label = await page.locator('optgroup option').nth(1).textContent();
      expect(label).toMatch(/^wrong letter case.*\(2\)$/);
      await page.locator('#filter select').selectOption({ label });
      expect(await shownNames(page)).toEqual(['Label 0', 'Label 1']);
    },
  );

  onPage("leads from a case's name to its golden, and to who failed it and why", async (page) => {
    await page.locator('.grid thead a', { hasText: '90' }).click();
    expect(await page.locator('.case[open]').innerText()).toMatch(
      /27 of 40 pass.*Score\? \[90\]\nLetter: A.*5 students: .*Boundary 4.*2 students: wrong letter case/s,
    );
  });

  onPage('names the terms, the gainers and the command, also after Back', async (page) => {
    expect(await page.locator('#used').textContent()).toContain('--ignore-blank-lines');
    await page.getByLabel('--ignore-case').check();
    const shown = () => page.locator('#chosen li, #command').allTextContents();
    const before = await shown();
    expect(before).toEqual([
      'Label 0 from 0 to 4',
      'Label 1 from 0 to 4',
      expect.stringMatching(/grade suite class --out out .*--ignore-blank-lines.* --ignore-case$/),
    ]);
    await page.goto('about:blank');
    await page.goBack();
    await page.locator('#chosen li').first().waitFor({ state: 'attached' });
    expect(await shown()).toEqual(before);
  });

  onPage('keeps the focused row and a heading clear of the bars that stick', async (page) => {
    await page.setViewportSize({ width: 420, height: 600 });
    const gap = async (bar, below) => {
      const [{ y, height }, target] = await Promise.all(
        [bar, below].map((selector) => page.locator(selector).first().boundingBox()),
      );
      return Math.ceil(target.y - y - height);
    };
    await page.locator('nav a', { hasText: 'Each case' }).click();
    expect(await gap('nav', '#cases')).toBeGreaterThanOrEqual(0);
    await page.locator('.grid tbody th a').last().focus();
    for (let step = 0; step < 30; step++) {
      await page.keyboard.press('Shift+Tab');
      expect(await gap('.grid thead th', ':focus')).toBeGreaterThanOrEqual(0);
    }
  });

  onPage("prints its bars and the grid's headings", async (page) => {
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('.grid thead th').allInnerTexts()).toEqual(
      ['Student', 'Score', 'Main cause', '41', '72', '85', '90'].map((title) =>
        expect.stringContaining(title),
      ),
    );
    // A background is not printed, and a border is.
    const bar = page.locator('.spread span').last();
    expect(await bar.evaluate(({ clientTop }) => clientTop)).toBeGreaterThan(50);
  });
});
