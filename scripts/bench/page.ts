// How large the exported page is, and how long a student waits for it in Chromium.
import { strictEqual } from 'node:assert';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { chooseFiles, launchChromium, openPage, resultAfter } from '../testing/page-browser';
import { built, folderOf, timed } from './workspace';

const ROUNDS = 3;
const CASES = 30;
const PROGRAM = `import math, random
name = input("Name? ")
side = int(input("Side? "))
print(f"{name}, the diagonal is {math.hypot(side, side):.2f}")
`;

interface Times {
  bare: number;
  readable: number;
  first: number;
  again: number;
}

export async function measurePage(): Promise<void> {
  const goldens = Array.from({ length: CASES }, (_, side) => {
    const text = `Name? [Ada]\nSide? [${side}]\nAda, the diagonal is ${Math.hypot(side, side).toFixed(2)}\n`;
    return [`lab/${side}.transcript`, text] as const;
  });
  const folder = folderOf([...goldens, ['lab.py', PROGRAM]]);
  const sizes = [exportPage(folder, 'lab.html'), exportPage(folder, 'small.html', '--no-python')];

  const rounds: Times[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bare = timed([process.execPath, '-e', 'require("pyodide").loadPyodide()']);
    strictEqual(bare.status, 0, bare.stderr);
    // A new browser has compiled nothing yet.
    const browser = await launchChromium();
    const times = await timePage(browser, folder).finally(() => browser.close());
    rounds.push({ bare: bare.seconds, ...times });
  }
  const median = (key: keyof Times): number =>
    rounds.map((times) => times[key]).sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
  const seconds = (key: keyof Times): string => `${median(key).toFixed(2)} s`;
  const ratio = (median('first') / median('bare')).toFixed(2);
  console.log(`| The page | Measured |
| --- | --- |
| size | ${sizes[0]}, and ${sizes[1]} with \`--no-python\` |
| the sample runs can be read | ${seconds('readable')} |
| the first result of ${CASES} cases | ${seconds('first')}, ${ratio} times a bare load of Pyodide in Node (${seconds('bare')}) |
| checking them again | ${seconds('again')} |`);
}

function exportPage(folder: string, name: string, ...flags: string[]): string {
  const out = join(folder, name);
  const words = ['export', 'page', join(folder, 'lab'), '--out', out, ...flags];
  const { status, stderr } = timed([...built('goldenrun'), ...words]);
  strictEqual(status, 0, stderr);
  return `${(statSync(out).size / 1e6).toFixed(2)} MB`;
}

/** By the page's own clock, which starts as it is opened. The driver's delays count against the page. */
async function timePage(browser: Browser, folder: string): Promise<Omit<Times, 'bare'>> {
  const { page } = await openPage(browser, join(folder, 'lab.html'));
  const now = (): Promise<number> => page.evaluate(() => performance.now() / 1000);
  const total = `${CASES} passed, 0 failed`;
  const readable = await now();
  strictEqual(await chooseFiles(page, [join(folder, 'lab.py')]), total);
  const first = await now();
  strictEqual(await resultAfter(page, () => page.locator('#again').dispatchEvent('click')), total);
  return { readable, first, again: (await now()) - first };
}
