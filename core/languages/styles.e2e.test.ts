// A score depends on the program alone, and not on the shortcut by which it is run.
import pMap from 'p-map';
import { buildToGrade, closeBuilds, runOnce } from '../../scripts/testing/building';
import { testWith, toolsFor } from '../../scripts/testing/needs';
import { NUMBERS } from '../../scripts/testing/styles/style';
import {
  causesOf,
  gradeOf,
  gradeStyles,
  mapStyles,
  STYLES,
} from '../../scripts/testing/styles/table';

afterAll(closeBuilds);

/** `grade` runs a failure again without the shortcut, so only this shows that the shortcut is right. */
async function runByShortcut({ files }) {
  const [entry] = Object.keys(files);
  const program = await buildToGrade(files);
  let takesShortcut;
  async function start(...args) {
    const started = await program.start(...args);
    // A warm JVM has no working folder.
    takesShortcut = entry.endsWith('.java') ? !started.folder : Boolean(program.withoutShortcut);
    return started;
  }
  async function isRight(n) {
    const { output, exitCode } = await runOnce({ ...program, start }, [`${n}\n`]);
    return output === `N? Got ${n}\n` && exitCode === 0;
  }
  const passes = await pMap(NUMBERS, isRight, { concurrency: 1 });
  return { passes, takesShortcut };
}

for (const [ending, styles] of STYLES) {
  const sandboxed = testWith('bwrap', ...toolsFor(`a.${ending}`));
  if (Object.values(styles).some(({ takesShortcut }) => takesShortcut)) {
    sandboxed(`each style of .${ending} does what the table says, with no second run`, async () => {
      expect(await mapStyles(styles, runByShortcut)).toEqual(
        await mapStyles(styles, (style) => ({
          passes: causesOf(style).map((cause) => !cause),
          takesShortcut: style.takesShortcut,
        })),
      );
    });
  } else {
    sandboxed(`each style of .${ending} gets the table's score`, async () => {
      expect(await gradeStyles(styles)).toEqual(await mapStyles(styles, gradeOf));
    });
  }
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
  expect(program.withoutShortcut.source).toBe(program.source);
});
