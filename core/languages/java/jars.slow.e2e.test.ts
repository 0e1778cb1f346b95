import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gradeHandIns } from '../../../scripts/testing/classroom';
import { run } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const calling = (method) =>
  `class Main { public static void main(String[] a) { System.out.println(${method}(2)); } }`;
const library = (name) =>
  `package ${name}; public class Maths { public static int twice(int n) { return 2 * n; } }`;

testWith('bwrap', 'javac')("a provided jar is used, and a student's own is named", async () => {
  const cwd = folderWith({ 'book/Maths.java': library('book'), 'own/Maths.java': library('own') });
  const pack = 'javac */Maths.java && jar cf book.jar book/*.class && jar cf own.jar own/*.class';
  await run(['sh', '-c', pack], { cwd });
  const own = { 'lib/own.jar': readFileSync(join(cwd, 'own.jar')) };
  const { marks, feedbackFor } = await gradeHandIns(
    {
      provided: { 'Main.java': calling('book.Maths.twice') },
      own: { ...own, 'Main.java': calling('own.Maths.twice') },
      neither: { ...own, 'Main.java': calling('Other.twice') },
    },
    {
      suite: {
        'suite/a.transcript': '4\n',
        'suite/goldenrun.json': '{ "provide": ["book.jar"] }',
        'suite/book.jar': readFileSync(join(cwd, 'book.jar')),
      },
    },
  );
  expect(marks).toEqual({ provided: 'full', own: 'build', neither: 'build' });
  expect(feedbackFor('own')).toMatch(/lib\/own\.jar,\s+but\s+only\s+the\s+jars/);
  expect(feedbackFor('neither')).toContain('does not compile');
});
