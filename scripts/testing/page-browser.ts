// Drives an exported page in Chromium, offline and from a file, by the controls that a student sees.
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { findTool } from '../../core/execute/process/find-tool';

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
  const heading = page.locator('#check .verdict:not([data-mood=busy]) h3');
  return heading.innerText();
}
