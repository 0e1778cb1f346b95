import { check, goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const ASK = 'System.out.print("? "); int n = new Scanner(System.in).nextInt();';
const ANSWER = 'System.out.printf("%.1f%n", n + 0.5);';
const SUITE = Object.fromEntries([1, 2, 3].map((n) => [`${n}.transcript`, `? [${n}]\n${n}.5\n`]));
const second = (cause) => ['passed', cause, 'passed'];

async function verdicts(body, ...flags) {
  const source = `import java.io.*; import java.util.*;
    public class Main {
      static int runs;
      public static void main(String[] args) throws Exception { ${body} }
    }`;
  const cwd = folderWith({ ...SUITE, 'Main.java': source });
  const { cases } = await check(cwd, '.', '--solution', 'Main.java', '--jobs', '1', ...flags);
  return cases.map(({ status, cause }) => cause ?? status);
}

testWith('javac').each([
  [
    'endless output',
    `${ASK} while (n == 2) System.out.println(new char[999]); ${ANSWER}`,
    second('output-limit'),
  ],
  [
    'a full heap',
    `${ASK} List<long[]> all = new ArrayList<>(); while (n == 2) all.add(new long[1 << 24]); ${ANSWER}`,
    second('memory-limit'),
  ],
])('warm and fresh JVMs agree on %s', async (_, body, expected) => {
  const both = await Promise.all([verdicts(body), verdicts(body, '--fresh')]);
  expect(both).toEqual([expected, expected]);
});

testWith('javac')('warm and fresh JVMs agree on an endless loop', async () => {
  const body = `${ASK} while (n == 2) runs++; ${ANSWER}`;
  const both = await Promise.all(
    [[], ['--fresh']].map((flags) => verdicts(body, '--timeout=10', ...flags)),
  );
  expect(both).toEqual([second('timeout'), second('timeout')]);
});

testWith('javac')('warm and fresh JVMs agree on two Scanners', async () => {
  const source = `public class Main { public static void main(String[] args) {
    for (int i = 0; i < 2; i++) System.out.println(new java.util.Scanner(System.in).next());
  } }`;
  const cwd = folderWith({ 'a.transcript': '[a]\na\n[b]\nb\n', 'Main.java': source });
  const passed = async (...flags) =>
    (await check(cwd, '.', '--solution=Main.java', ...flags)).passed;
  expect(await Promise.all([passed(), passed('--fresh')])).toEqual([1, 1]);
  expect(await Promise.all([passed('--feed=pipe'), passed('--feed=pipe', '--fresh')])).toEqual([
    0, 0,
  ]);
});

testWith('javac').each([
  [
    'objects',
    'Set<Object> all = new HashSet<>(); for (int i = 0; i < 9; i++) { int n = i; all.add(new Object() { public String toString() { return "" + n; } }); }',
  ],
  ['Set.of', 'Object all = Set.of("a", "b", "c", "d", "e", "f", "g", "h");'],
])('the hash order of %s is the same in every case and run', async (_, body) => {
  const source = `import java.util.*; public class Main { public static void main(String[] args) { ${body} System.out.println(all); } }`;
  const cwd = folderWith({ 'Main.java': source });
  await goldenrun(['record', '1.transcript', '--solution', 'Main.java', ...PATIENT], { cwd });
  for (const copy of [2, 3, 4])
    writeTree(cwd, { [`${copy}.transcript`]: read(cwd, '1.transcript') });
  expect((await check(cwd, '.', 'Main.java', '--jobs', '1')).passed).toBe(4);
});
