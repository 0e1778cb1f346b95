// No verdict rests on a warm JVM or on the user's cache.
import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { buildToGrade, closeBuilds, runOnce } from '../../../scripts/testing/building';
import { gradeHandIns } from '../../../scripts/testing/classroom';
import { check, goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { converse } from '../../execute/dialogue/converse';
import { DEFAULT_LIMITS } from '../../judge/transcript/settings';

const ASK = 'System.out.print("N? "); int n = new Scanner(System.in).nextInt();';
const ANSWER = 'System.out.println("Got " + n);';
const java = (body) => ({
  'Main.java': `import java.util.*;
    public class Main { public static void main(String[] args) throws Exception { ${body} } }`,
});
const sandboxed = testWith('bwrap', 'javac');

afterAll(closeBuilds);

sandboxed('a case that passes a limit in a warm JVM costs no other case', async () => {
  const suite = Object.fromEntries(
    [7, 8, 9].map((n) => [`suite/${n}.transcript`, `N? [${n}]\nGot ${n}\n`]),
  );
  const onEight = (action) =>
    java(`${ASK} List<long[]> all = new ArrayList<>(); while (n == 8) ${action}; ${ANSWER}`);
  const { marks, feedbackFor } = await gradeHandIns(
    {
      flood: onEight('System.out.println("x".repeat(999))'),
      hog: onEight('all.add(new long[1 << 24])'),
      loop: onEight('all.clear()'),
    },
    { suite, flags: ['--timeout', '2', '--memory-limit', '128'] },
  );
  expect(marks).toEqual({ flood: 'output-limit', hog: 'memory-limit', loop: 'timeout' });
  for (const name of Object.keys(marks)) expect(feedbackFor(name)).toContain('Score: 2 of 3');
});

testWith('javac')('two Scanners fail only through a pipe, and are named', async () => {
  const cwd = folderWith({
    'suite/pipe.transcript': '---\nfeed: pipe\n---\nN? [1]\nN? [2]\nGot 2\n',
    'suite/prompts.transcript': '---\nfeed: prompts\n---\nN? [1]\nN? [2]\nGot 2\n',
    'suite/turns.transcript': 'N? [1]\nN? [2]\nGot 2\n',
    ...java(`{ ${ASK} } ${ASK} ${ANSWER}`),
  });
  for (const flags of [[], ['--fresh']]) {
    const { cases } = await check(cwd, 'suite', 'Main.java', ...flags);
    expect(cases.map(({ hint, status }) => hint ?? status)).toEqual([
      expect.stringContaining('two Scanners'),
      'passed',
      'passed',
    ]);
  }
});

sandboxed('the hash order of objects and of Set.of is the same in every run', async () => {
  const program = await buildToGrade(
    java(`Set<Object> all = new HashSet<>();
      for (int i = 0; i < 9; i++) all.add(new Object());
      System.out.println(all);
      System.out.println(Set.of("a", "b", "c", "d", "e", "f", "g", "h"));`),
  );
  const { output } = await runOnce(program, []);
  expect(output).toMatch(/Object@.*\n\[\w, /);
  for (let again = 0; again < 3; again++) expect((await runOnce(program, [])).output).toBe(output);
});

sandboxed('a warm JVM has the locale of each case', async () => {
  const program = await buildToGrade(java('System.out.printf("%.1f", 0.5);'));
  const outputs = [];
  for (const locale of ['de-DE', undefined]) {
    const settings = { ...DEFAULT_LIMITS, timeout: 120, locale };
    const typist = { allLines: () => [] };
    outputs.push((await converse(program, { feed: 'pipe', settings, typist })).output);
  }
  expect(outputs).toEqual(['0,5', '0.5']);
});

testWith('javac')(
  "joining strings changes no object's hash code, which a golden may show",
  async () => {
    const cwd = folderWith({
      'old/Main.java': java('args.toString().length(); System.out.println(new Object());')[
        'Main.java'
      ],
      'new/Main.java': java('(args + "!").length(); System.out.println(new Object());')[
        'Main.java'
      ],
    });
    await goldenrun(['record', 'a.transcript', 'old/Main.java', ...PATIENT], { cwd });
    expect((await check(cwd, 'a.transcript', 'new/Main.java')).passed).toBe(1);
  },
);

testWith('javac')("the user's cache is filled once, and again when it is damaged", async () => {
  const XDG_CACHE_HOME = folderWith();
  const cwd = folderWith({ 'a.transcript': 'N? [7]\nGot 7\n', ...java(ASK + ANSWER) });
  const folder = join(XDG_CACHE_HOME, 'goldenrun');
  const listCache = () => readdirSync(folder).map((name) => join(folder, name));
  async function checkAndListDates() {
    const words = ['check', '.', 'Main.java', ...PATIENT];
    expect((await goldenrun(words, { cwd, env: { XDG_CACHE_HOME } })).status).toBe(0);
    return listCache().map((path) => statSync(path).mtimeMs);
  }
  const atFirst = await checkAndListDates();
  expect(atFirst).toHaveLength(2);
  expect(await checkAndListDates()).toEqual(atFirst);
  for (const path of listCache()) truncateSync(path, 1000);
  expect(await checkAndListDates()).toHaveLength(2);
  expect(listCache().map((path) => statSync(path).size)).not.toContain(1000);
});

sandboxed("grade in its sandbox leaves the user's cache alone", async () => {
  const XDG_CACHE_HOME = folderWith();
  const write = `new java.io.File(${JSON.stringify(join(XDG_CACHE_HOME, 'x'))}).mkdir();`;
  const handIns = { a: java(write + ASK + ANSWER) };
  const { marks } = await gradeHandIns(handIns, { env: { XDG_CACHE_HOME } });
  expect([marks, readdirSync(XDG_CACHE_HOME)]).toEqual([{ a: 'full' }, []]);
});
