// A score depends on the program alone, and not on who runs it or by which shortcut.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { buildToGrade, closeBuilds, runOnce } from '../../scripts/testing/building';
import { check, run } from '../../scripts/testing/commands';
import { folderWith, writeTree } from '../../scripts/testing/folders';
import { grade } from '../../scripts/testing/grading';
import { testWith, toolsFor } from '../../scripts/testing/needs';
import { JAVA } from '../../scripts/testing/styles/java';
import { C, CPP, JAVASCRIPT } from '../../scripts/testing/styles/others';
import { PYTHON } from '../../scripts/testing/styles/python';
import { NUMBERS } from '../../scripts/testing/styles/style';

/** Each language's styles, and how its file `$0` is built and started at home. */
const LANGUAGES = [
  ['py', PYTHON, 'true', 'python3 "$0"'],
  ['java', JAVA, 'javac "$0"', 'java -Xmx512m -XX:+UseSerialGC Main'],
  ['js', JAVASCRIPT, 'true', `"${process.execPath}" "$0"`],
  ['c', C, 'gcc "$0"', './a.out'],
  ['cpp', CPP, 'g++ "$0"', './a.out'],
];
const SUITE = Object.fromEntries(
  NUMBERS.map((n) => [`suite/${n}.transcript`, `N? [${n}]\nGot ${n}\n`]),
);

const isRight = (n, output, exitCode) => output === `N? Got ${n}\n` && exitCode === 0;
const inTurn = (items, act) => pMap(items, act, { concurrency: 1 });

afterAll(closeBuilds);

for (const [ending, styles, build, start] of LANGUAGES) {
  const sandboxed = testWith('bwrap', ...toolsFor(`a.${ending}`));
  const forEachStyle = async (act) =>
    Object.fromEntries(
      await pMap(Object.entries(styles), async ([name, style]) => [name, await act(style, name)], {
        concurrency: 2,
      }),
    );
  const causesOf = ({ causes }) => causes ?? NUMBERS.map(() => undefined);
  const passesOf = (style) => causesOf(style).map((cause) => !cause);

  describe(`each style of .${ending}`, () => {
    sandboxed('does at home what the table says', async () => {
      const atHome = await forEachStyle(async ({ files, command = start }) => {
        const [home, [entry]] = [folderWith(files), Object.keys(files)];
        expect(await run(['sh', '-c', build, entry], { cwd: home })).toMatchObject({ status: 0 });
        return inTurn(NUMBERS, async (n) => {
          const cwd = folderWith();
          cpSync(home, cwd, { recursive: true });
          const { stdout, status } = await run(['sh', '-c', `echo ${n} | ${command}`, entry], {
            cwd,
          });
          return isRight(n, stdout, status);
        });
      });
      expect(atHome).toEqual(await forEachStyle(passesOf));
    });

    sandboxed('does the same under check', async () => {
      const checked = await forEachStyle(async ({ files }) => {
        const cwd = folderWith(SUITE);
        writeTree(join(cwd, 'mine'), files);
        const { cases } = await check(cwd, 'suite', '--solution', 'mine', '--jobs', '1');
        return cases.map(({ cause }) => cause);
      });
      expect(checked).toEqual(await forEachStyle(causesOf));
    });

    sandboxed.each([[[]], [['--fresh']]])('does the same under grade %j', async (flags) => {
      const cwd = folderWith(SUITE);
      await forEachStyle(({ files }, name) => writeTree(join(cwd, 'class', name), files));
      const { rows } = await grade({ cwd }, 'class', ...flags);
      const graded = rows.map(({ student, score, cause }) => [student, [Number(score), cause]]);
      expect(Object.fromEntries(graded)).toEqual(
        await forEachStyle((style) => [
          passesOf(style).filter(Boolean).length,
          causesOf(style).find(Boolean) ?? '',
        ]),
      );
    });

    // grade runs a failure again without the shortcut, so only this shows that the shortcut is right.
    if (Object.values(styles).some(({ takesShortcut }) => takesShortcut))
      sandboxed('takes its shortcut, and does the same there', async () => {
        const underShortcut = await forEachStyle(async ({ files }) => {
          const program = await buildToGrade(files);
          if (!program.withoutShortcut) return 'none';
          const runs = await inTurn(NUMBERS, (n) => runOnce(program, [`${n}\n`]));
          return runs.map(({ output, exitCode }, index) =>
            isRight(NUMBERS[index], output, exitCode),
          );
        });
        expect(underShortcut).toEqual(
          await forEachStyle((style) => (style.takesShortcut ? passesOf(style) : 'none')),
        );
      });
  });
}

testWith('bwrap', 'python3', 'javac').each([
  ['main.py', 'print(open("/proc/self/cmdline").read())', 'serve,'],
  [
    'Main.java',
    'class Main { public static void main(String[] a) { new Error().printStackTrace(System.out); } }',
    'WarmHost',
  ],
])('%s shows that its shortcut is real, and is gone without it', async (name, source, trace) => {
  const program = await buildToGrade({ [name]: source });
  expect((await runOnce(program, [])).output).toContain(trace);
  const { output, exitCode } = await runOnce(program.withoutShortcut, []);
  expect({ output, exitCode }).toEqual({ output: expect.not.stringContaining(trace), exitCode: 0 });
  expect(program.withoutShortcut.code).toBe(program.code);
});
