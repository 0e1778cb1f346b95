// Drives an exported page in Chromium, offline and from a file, by the controls that a student sees.
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { findTool } from '../../core/execute/process/find-tool';
import { distinctMistakes, titleOf } from '../../core/judge/report/mistakes';
import { failuresOf, type Report } from '../../core/judge/report/report';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';

export type Chosen = string[] | Record<string, string | Uint8Array>;

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findTool(['chromium']), timeout: 0 });
}

/** `faults` gets each error that the page throws or logs, and each request that would leave it. */
export async function openPage(
  browser: Browser,
  file: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; faults: string[] }> {
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const address = pathToFileURL(file).href;
  const faults: string[] = [];
  page.setDefaultTimeout(0);
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text().slice(0, 500)));
  context.on('request', (request) => {
    if (request.url() !== address && !/^(data|blob):/.test(request.url()))
      faults.push(request.url());
  });
  await page.goto(address, { waitUntil: 'commit' });
  await page.getByRole('heading', { name: 'Sample runs' }).waitFor();
  return { page, faults };
}

/** Chooses files by their paths, or by their names and contents, and gives the heading of the result. */
export function chooseFiles(page: Page, chosen: Chosen): Promise<string> {
  const files = Array.isArray(chosen)
    ? chosen
    : Object.entries(chosen).map(([name, content]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(content),
      }));
  return resultAfter(page, () => page.getByLabel('Choose your files').setInputFiles(files));
}

/** The heading of the result of the check that `act` starts. */
export async function resultAfter(page: Page, act: () => Promise<unknown>): Promise<string> {
  await page.locator('#check-status').evaluate((status) => status.replaceChildren());
  await act();
  // A locator would look ever more rarely, and so add to the times of the benchmark.
  const heading = `document.querySelector('#check .verdict:not([data-mood=busy]) h3')?.textContent`;
  return page.evaluate<string>(`new Promise((resolve) => {
    const look = () => ${heading} ? resolve(${heading}) : setTimeout(look, 10);
    look();
  })`);
}

/** The total, and of each mistake its title, its words and its line of source. */
export async function shownReport(page: Page): Promise<string[]> {
  const parts = '#check-status h3, #check article :is(h4, .hint, .source)';
  const texts = await page.locator(parts).allTextContents();
  return texts.map((text) => withoutVersion(text.replace(/( in \d+ cases?): .*/, '$1')));
}

/** The same of a report of `goldenrun check`. */
export function sameOfReport(report: Report): string[] {
  const mistakes = distinctMistakes(failuresOf(report)).flatMap(({ mistake, cases }) => {
    const { hint, cause, source } = mistake;
    const code = source?.text ? `: ${source.text}` : '';
    return [
      `${titleOf(mistake)} in ${count(cases.length, 'case')}`,
      `${hint} (${cause})`,
      ...(source ? [`At ${source.file} line ${source.line}${code}`] : []),
    ];
  });
  const total = `${report.passed} passed, ${report.failed} failed`;
  return [total, ...mistakes].map((text) => withoutVersion(visible(text)));
}

function withoutVersion(text: string): string {
  return text.replace(/Python 3[\d.]+/, 'Python 3');
}
