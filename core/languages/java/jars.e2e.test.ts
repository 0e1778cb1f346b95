import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, run } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const calling = (method) =>
  `class Main { public static void main(String[] a) { System.out.println(${method}(2)); } }`;

/** The one case's result, with a library's jar at `path`. */
async function resultWith(path, files) {
  const cwd = folderWith({
    'book/Maths.java':
      'package book; public class Maths { public static int twice(int n) { return 2 * n; } }',
  });
  await run(['sh', '-c', 'javac book/Maths.java && jar cf book.jar book/Maths.class'], { cwd });
  const jar = readFileSync(join(cwd, 'book.jar'));
  const home = folderWith({ 'suite/a.transcript': '4\n', [path]: jar, ...files });
  return (await check(home, 'suite', '--solution', 'mine')).cases[0];
}

const java = testWith('javac');

java('a provided jar is compiled against, and run with', async () => {
  const { status } = await resultWith('suite/book.jar', {
    'suite/goldenrun.json': '{ "provide": ["book.jar"] }',
    'mine/Main.java': calling('book.Maths.twice'),
  });
  expect(status).toBe('passed');
});

java.each([
  ['book.Maths.twice', /lib\/book\.jar, but only the jars that the course provides/],
  ['Other.twice', /does not compile/],
])("a student's own jar is blamed only if it has what %s needs", async (method, expected) => {
  const { hint } = await resultWith('mine/lib/book.jar', { 'mine/Main.java': calling(method) });
  expect(hint).toMatch(expected);
});
