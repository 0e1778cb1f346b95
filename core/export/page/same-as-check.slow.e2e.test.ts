// Whatever a Python program does, the page reports what `goldenrun check` reports.
import { join } from 'node:path';
import { check, goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { folderWith, writeTree } from '../../../scripts/testing/folders';
import { FAULTS, GREETING, GREETING_PY } from '../../../scripts/testing/greeting-faults';
import { testWith } from '../../../scripts/testing/needs';
import {
  chooseFiles,
  launchChromium,
  openPage,
  shownReport,
  sameOfReport,
} from '../../../scripts/testing/page-browser';
import { PYTHON } from '../../../scripts/testing/styles/python';
import { NUMBERS } from '../../../scripts/testing/styles/style';
import { lazy } from '../../support/lazy';

const inChromium = testWith('chromium', 'python3');
let browser;
afterAll(() => browser?.close());

/** `prepare` may record goldens. */
function pageFor(files, flags = PATIENT, prepare = () => undefined) {
  return lazy(async () => {
    const cwd = folderWith(files);
    await prepare(cwd);
    await goldenrun(['export', 'page', 'lab', '--out', 'lab.html', ...flags], { cwd });
    browser ??= await launchChromium();
    return { cwd, flags, ...(await openPage(browser, join(cwd, 'lab.html'))) };
  });
}

async function expectSameReport(opened, files) {
  const { cwd, page, flags, faults } = await opened();
  const [report] = await Promise.all([
    check(cwd, 'lab', '--solution', folderWith(files), ...flags),
    chooseFiles(page, files),
  ]);
  expect(await shownReport(page)).toEqual(sameOfReport(report));
  expect(faults).toEqual([]);
  return report;
}

describe('the style', () => {
  const goldens = NUMBERS.map((n) => [`lab/${n}.transcript`, `N? [${n}]\nGot ${n}\n`]);
  const opened = pageFor(Object.fromEntries(goldens));
  const { 'a late thread': threaded, ...others } = PYTHON;

  inChromium.each(Object.entries(others))('%s', (_, { files }) => expectSameReport(opened, files));

  inChromium('a late thread cannot be run, and is no failure', async () => {
    const { page } = await opened();
    expect(await chooseFiles(page, threaded.files)).toBe('3 cases could not be run here');
  });
});

describe('the fault', () => {
  const opened = pageFor({ 'lab/greeting.transcript': GREETING });
  inChromium.each(FAULTS)('%s: %j as %j', async (cause, from, to) => {
    const report = await expectSameReport(opened, { 'greet.py': GREETING_PY.replace(from, to) });
    expect(report.cases[0].cause).toBe(cause);
  });
});

describe('a suite with', () => {
  const PROGRAMS = {
    'dice.py':
      'import random\nfrom statistics import mean\nprint(mean(random.randint(1, 99) for _ in range(int(input()))))',
    'files.py': 'import sys\nopen("out.txt", "w").write(open(sys.argv[1]).read().upper())',
    'bank.py': 'def interest(amount): return amount * 0.10001',
    'coin.py':
      'import random\nwhile input("Toss? ") == "y": print(random.choice(["Tails", "Heads"]))',
    'sums.py': 'import sys\nprint(sum(map(int, sys.stdin)))',
    'waits.py': 'while True: print(input("> "))',
  };
  const settings = (name, keys = {}) => ({
    [`lab/${name}/goldenrun.json`]: JSON.stringify({ file: `${name}.py`, ...keys }),
  });
  const opened = pageFor(
    {
      ...PROGRAMS,
      ...settings('dice'),
      ...settings('files', { files: ['in.txt'], writes: ['out.txt'] }),
      ...settings('bank', { file: 'driver.py', provide: ['driver.py'], floatTolerance: 0.01 }),
      ...settings('coin'),
      ...settings('sums'),
      ...settings('waits', { end: 'waiting' }),
      'lab/dice/a.transcript': '---\nseed: 7\n---\n[4]\n',
      'lab/files/a.transcript': '---\nargs: ["in.txt"]\n---\n',
      'lab/files/in.txt': 'héllo\n',
      'lab/files/out.txt': 'HÉLLO\n',
      'lab/bank/a.transcript': '[100]\n10.0\n',
      'lab/bank/driver.py': 'import bank\nprint(bank.interest(int(input())))',
      'lab/coin/a.transcript':
        '---\nprogram: coin.ts\n---\nToss? [y]\nHeads\nToss? [y]\nHeads\nToss? [n]\n',
      'lab/coin/coin.ts': `import { pick, type Io } from 'goldenrun/runtime';
        export default { random: true, *run(io: Io) { // </script>
          while ((yield* io.askLine('Toss? ')) === 'y') io.println(pick(io.random, ['Heads', 'Tails']));
        } };`,
      'lab/sums/a.in': '1\n2\n',
      'lab/sums/a.out': '3\n',
      'lab/waits/a.transcript': '> [a]\na\n> {no-eol}\n',
    },
    PATIENT,
    async (cwd) => {
      const { cases } = await check(cwd, 'lab/dice', '--solution', 'dice.py');
      writeTree(cwd, { 'lab/dice/a.transcript': `---\nseed: 7\n---\n[4]\n${cases[0].got.text}\n` });
    },
  );

  inChromium('seeds, arguments, files, a driver, a tolerance and a reference passes', async () => {
    expect(await expectSameReport(opened, PROGRAMS)).toMatchObject({ passed: 6, failed: 0 });
  });

  inChromium('all those fails alike', async () => {
    const faulty = {
      'dice.py': PROGRAMS['dice.py'].replace('import random', 'import random; random.seed(1)'),
      'files.py': PROGRAMS['files.py'].replace('upper', 'title'),
      'bank.py': 'def interest(amount): return amount / 0',
      'coin.py': PROGRAMS['coin.py'].replace('Toss? ', 'Toss?'),
      'sums.py': 'print(input())',
      'waits.py': 'print(input("> "))',
    };
    expect(await expectSameReport(opened, faulty)).toMatchObject({ passed: 0, failed: 6 });
  });
});

describe('an endless loop ends at the limit, and the next check works', () => {
  const opened = pageFor({ 'lab/a.transcript': 'Hi\n' }, ['--timeout', '2']);
  inChromium.each([
    ['that catches everything', 'while True:\n  try:\n    while True: pass\n  except: pass'],
    ['inside one call', 'import itertools\nprint("Hi")\nsum(itertools.repeat(0))'],
  ])('%s', async (_, code) => {
    const { page } = await opened();
    expect(await chooseFiles(page, { 'a.py': code })).toBe('0 passed, 1 failed');
    expect(await page.locator('#check article').innerText()).toContain('(timeout)');
    expect(await chooseFiles(page, { 'a.py': 'print("Hi")' })).toBe('1 passed, 0 failed');
  });
});
