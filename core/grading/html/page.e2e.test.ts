// One class is graded, and one browser reads its report.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { grade } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';
import { findTool } from '../../execute/process/find-tool';
import { lazy } from '../../support/lazy';

const MARKUP = '</pre><img src=x onerror=alert(1)>';
const PHONE = { width: 375, height: 500 };

const MODEL = `n = int(input("Score? "))
letter = "A" if n >= 90 else "B" if n >= 80 else "C" if n >= 70 else "F"
print("Letter:", letter)
print("Missed:", 100 - n)
`;
const BUGS = {
  ninety: ['n >= 90', 'n > 90'],
  eighty: ['n >= 80', 'n > 80'],
  sign: ['100 - n', 'n - 100'],
  label: ['"Letter:"', '"letter:"'],
  debug: ['print("Letter', 'print("DEBUG", letter)\nprint("Letter'],
  crash: ['print("Missed:"', 'print(1 / 0'],
  blank: ['n = ', '\nn = '],
  syntax: ['else "F"', 'else'],
  markup: ['100 - n', JSON.stringify(MARKUP)],
};
const CLASS = {
  '<i>Markup': ['markup'],
  Both: ['ninety', 'eighty'],
  Broken: ['syntax'],
  'Crash 1': ['crash'],
  'Crash 2': ['crash', 'blank'],
  Debug: ['ninety', 'debug'],
  Label: ['ninety', 'label'],
  Sign: ['eighty', 'sign'],
  'Sign, excused': ['label', 'sign'],
  'Müller, Zoë': [],
};

/** The report as first graded, with half credit for wording, and with that and a decision. */
const reports = lazy(async () => {
  const cwd = folderWith({
    'book.csv': 'Student,ID,Section,Lab (5)\n"Absent, Example",999,S,\n',
    'out/overrides.csv': 'student,score,comment\n"Sign, excused",2,Agreed <b>today</b>\n',
  });
  for (const [n, letter] of Object.entries({ 90: 'A', 80: 'B', 41: 'F' })) {
    const golden = `Score? [${n}]\nLetter: ${letter}\nMissed: ${100 - n}\n`;
    writeTree(cwd, { [`suite/${n}.transcript`]: golden });
  }
  for (const [name, bugs] of Object.entries(CLASS)) {
    const source = bugs.reduce((text, bug) => text.replace(...BUGS[bug]), MODEL);
    writeTree(cwd, { [`class/${name}/a.py`]: source });
  }
  const gradeAs = async (name, ...flags) => {
    await grade({ cwd }, 'class', '--no-sandbox', '--ignore-blank-lines', ...flags);
    writeTree(cwd, { [`${name}.html`]: read(cwd, 'out/report.html') });
  };
  await gradeAs('first', '--gradebook', 'book.csv');
  await gradeAs('credit', '--presentation-credit', '0.5');
  const [id] = read(cwd, 'out/review.csv').match(/^\w+(?=,.*DEBUG)/m);
  writeTree(cwd, { 'out/review.csv': `mistake,credit\n${id},no\n` });
  await gradeAs('decided', '--presentation-credit', '0.5');
  return (name) => pathToFileURL(join(cwd, `${name}.html`)).href;
});

let browser;
afterAll(() => browser?.close());

/** Also holds the page to fetching nothing, and its script to throwing nothing. */
function onPage(title, look) {
  testWith('chromium', 'python3')(title, async () => {
    const urlOf = await reports();
    browser ??= await chromium.launch({ executablePath: findTool(['chromium']), timeout: 0 });
    const page = browser.contexts()[0]?.pages()[0] ?? (await browser.newPage());
    const faults = [];
    page.removeAllListeners();
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    page.on('pageerror', (error) => faults.push(error));
    page.setDefaultTimeout(0);
    await page.setViewportSize({ width: 1200, height: 600 });
    await page.goto(`${urlOf('first')}?${encodeURIComponent(title)}`);
    await look(page, urlOf);
    expect(faults).toEqual([]);
  });
}

const textsOf = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
const shownNames = (page) => textsOf(page, '.grid tbody tr:visible th');
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const chooseMistake = async (page, hasText) => {
  const value = await page.locator('optgroup option', { hasText }).getAttribute('value');
  await page.locator('#filter select').selectOption(value);
};

onPage('gives the scores, the overrides and the absent', async (page) => {
  expect(await page.locator('h1 + p').textContent()).toMatch(/^10 students.*Python 3\.\d+/);
  expect(await page.getByRole('listitem', { name: '100%: 1 student' }).count()).toBe(1);
  expect(await textsOf(page, '.grid tbody tr')).toContain('Label 0 wrong letter case ≈ ≈ ✗');
  expect(await textsOf(page, '#overrides tbody tr')).toEqual([
    'Sign, excused 0 2 Agreed <b>today</b>',
  ]);
  expect(await page.locator('#absent').textContent()).toContain('Absent, Example');
});

onPage('has one row for a bug, whatever second bug its students have', async (page) => {
  const rows = await textsOf(page, '.mistake > summary');
  const costOf = (text) =>
    rows.filter((row) => row.includes(text)).map((row) => row.match(/\d+/g).slice(0, 2).join());
  expect(costOf('“B” for “A”')).toEqual(['3,3']);
  expect(costOf('“C” for “B”')).toEqual(['2,2']);
  expect(costOf('ZeroDivisionError')).toEqual(['6,2']);
  // The excused student has lost one point, and not three.
  expect(costOf('“-59” for “59”')).toEqual(['4,2']);
  expect(costOf('wrong letter case')).toEqual(['4,2']);
  expect(rows.map(parseFloat)).toEqual([6, 4, 4, 3, 3, 3, 3, 2]);

  await chooseMistake(page, '“B” for “A”');
  expect(await shownNames(page)).toEqual(['Both', 'Debug', 'Label']);
});

onPage('calls a mistake doubtful only while a decision can change a score', async (page, urlOf) => {
  const debugRows = async () =>
    (await textsOf(page, ':is(.mistake, .doubt) > summary')).filter((row) => /DEBUG/.test(row));
  expect(await debugRows()).toEqual([expect.not.stringContaining('doubtful')]);
  await page.goto(urlOf('credit'));
  expect((await debugRows()).join()).toMatch(/doubtful,.*undecided, guess: /);
  await page.goto(urlOf('decided'));
  expect((await debugRows()).join()).toMatch(/^3 points .* cases,.* decided: no/);
});

onPage("quotes under a case only that case's failures", async (page) => {
  await page.locator('.grid thead a', { hasText: '80' }).click();
  const [text] = await textsOf(page, '.case[open]');
  expect(text).toMatch(/1 of 10 pass/);
  expect(text).toContain('Score? [80] Letter: B');
  expect(text).toMatch(/2 students: [^:]*“-20” for “20” at “Missed: 20” Sign Sign, excused/);
  expect(text).toContain('“DEBUG B”');
  expect(text).not.toMatch(/59|Missed: 10|Letter: [AF]|DEBUG F/);
});

onPage("leads from a mark to the output as text, or to the compiler's error", async (page) => {
  const follow = async (name) => {
    await page.locator('.grid tr', { hasText: name }).locator('td a').last().click();
    return page.locator(':target').innerText();
  };
  expect(await follow('Markup')).toMatch(/^90: the output of <i>Markup/);
  expect(await page.locator(':target td').last().textContent()).toBe(`Missed: ${MARKUP}`);
  expect(await page.locator('img, script').count()).toBe(1);
  expect(await follow('Broken')).toContain('SyntaxError');
  expect(await follow('Crash 1')).toContain('ZeroDivisionError');
});

onPage('goes Back to the place and the focus, by mouse or keyboard', async (page) => {
  const followAndReturn = async (link, follow) => {
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await follow();
    await page.locator(':target[open]', { hasText: 'the output of' }).waitFor();
    await page.waitForFunction(() => document.querySelector('#grid').getBoundingClientRect().y < 0);
    await page.goBack();
    await link.and(page.locator(':focus')).waitFor();
    expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThan(2);
  };
  for (const key of ['Tab', 'Tab', 'Enter', 'Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  const name = page.locator('.mistake[open] a').first();
  await followAndReturn(name, () => page.keyboard.press('Enter'));

  await page.getByRole('button', { name: 'Score' }).click();
  const mark = page.locator('.grid tr', { hasText: 'excused' }).locator('td a').last();
  await followAndReturn(mark, () => mark.click());
  await followAndReturn(mark, () => mark.click().then(() => page.reload()));
});

onPage('keeps the sort, the filter and the chosen terms over a reload', async (page) => {
  await page.locator('#filter input').fill('zoe m');
  expect(await shownNames(page)).toEqual(['Müller, Zoë']);
  await page.locator('#filter input').fill('b');
  await chooseMistake(page, '“B” for “A”');
  await page.getByRole('button', { name: 'Student' }).dblclick();
  await page.getByLabel('--ignore-case').check();
  await page.locator('nav a').first().click();
  await page.reload();

  expect(await shownNames(page)).toEqual(['Label', 'Debug', 'Both']);
  expect(await page.locator('#filter input').inputValue()).toBe('b');
  expect(await page.locator('#used').textContent()).toContain('--ignore-blank-lines');
  expect(await page.locator('#chosen li, #command').allTextContents()).toEqual([
    'Label from 0 to 2',
    expect.stringMatching(/grade suite class --out out .*--ignore-blank-lines.* --ignore-case$/),
  ]);
});

onPage('fits a phone, and keeps the names and the focus in view', async (page) => {
  await page.setViewportSize({ ...PHONE, width: 240, height: 260 });
  await page.locator('.grid').evaluate((grid) => grid.scrollTo(1000, 1000));
  expect(await page.locator('.grid').evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  expect((await boxOf(page, '.grid tbody th')).x).toBe((await boxOf(page, '.grid')).x);
  const gapBelow = async (bar, selector) => {
    const { y, height } = await boxOf(page, bar);
    return Math.ceil((await boxOf(page, selector)).y - y - height);
  };
  await page.locator('.grid tbody th a').last().focus();
  for (let step = 0; step < 8; step++) {
    await page.keyboard.press('Shift+Tab');
    expect(await gapBelow('.grid thead th', ':focus')).toBeGreaterThanOrEqual(0);
  }

  await page.setViewportSize(PHONE);
  await page.locator('nav a', { hasText: 'Each case' }).click();
  expect(await gapBelow('nav', '#cases')).toBeGreaterThanOrEqual(0);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

onPage('prints what is folded and states the filter, and folds it again', async (page) => {
  await page.locator('#filter input').fill('crash');
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const printed = await page.locator('main').innerText();
  // A background is not printed, and a border is.
  const bar = await page
    .locator('.spread span')
    .first()
    .evaluate(({ clientTop }) => clientTop);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: null });

  expect(printed).toContain('Filtered to 2 of 10 students: the name “crash”.');
  for (const folded of ['Score? [41]', 'print(1 / 0', 'This program', 'Label from 0 to 2'])
    expect(printed).toContain(folded);
  expect(printed).toMatch(/Student\s+Score\s+Main cause\s+41\s+80\s+90/);
  expect(bar).toBeGreaterThan(50);
  expect(await page.locator('details[open]').count()).toBe(0);
});
