import { check } from '../../scripts/testing/commands';
import { folderWith, read } from '../../scripts/testing/folders';
import { grade } from '../../scripts/testing/grading';
import { testWith } from '../../scripts/testing/needs';

const TWO_ANSWERS = 'A? [1]\nB? [x]\nDone\n';
const java = (...lines) => [
  'A.java',
  `import java.util.*; public class A { static Scanner in = new Scanner(System.in);
  public static void main(String[] args) {\n${lines.join('\n')}\nSystem.out.println("Done"); } }`,
];
const c = (...lines) => [
  'a.c',
  `#include <stdio.h>\nint main() { int n; char c;\n${lines.join('\n')}\nputs("Done"); }`,
];
const cpp = (...lines) => [
  'a.cpp',
  `#include <iostream>\nusing namespace std; int main() {\n${lines.join('\n')}\ncout << "Done\\n"; }`,
];

/** Each has its slip in line 3. */
const SLIPS = [
  [
    'leaves its newline behind',
    java('System.out.print("A? "); in.nextInt();', 'System.out.print("B? "); in.nextLine();'),
  ],
  [
    'closes System.in for good',
    java(
      'System.out.print("A? "); in.next(); in.close();',
      'System.out.print("B? "); new Scanner(System.in).next();',
    ),
  ],
  ['calls hasNext', java('while (in.hasNext()) { System.out.print("A? "); in.next(); }')],
  ['also reads the newline', c('printf("A? "); scanf("%d", &n); printf("B? "); scanf("%c", &c);')],
  [
    'ends its format with white space',
    c('printf("A? "); scanf("%d\\n", &n);', 'printf("B? "); scanf(" %c", &c);'),
  ],
  [
    'leaves its newline behind, so the next getline',
    cpp('int n; string b; cout << "A? "; cin >> n;', 'cout << "B? "; getline(cin, b);'),
  ],
  ['waits for all input at once', ['a.py', 'import sys\n\nsys.stdin.read()\nprint("A? B? Done")']],
];

testWith(
  'linux',
  'javac',
  'g++',
  'python3',
)('each slip is found at its line', async () => {
  const cwd = folderWith({
    'suite/a.transcript': TWO_ANSWERS,
    ...Object.fromEntries(SLIPS.map(([, [file, source]], at) => [`class/s${at}/${file}`, source])),
  });
  await grade({ cwd }, 'class');
  for (const [at, [advice, [file]]] of SLIPS.entries())
    expect(read(cwd, `out/feedback/s${at}.txt`)).toContain(`Line 3 of ${file} ${advice}`);
});

testWith('python3')('a file that hides a standard module is named', async () => {
  const files = {
    'a.transcript': '1/2\n',
    'numbers.py': 'pass',
    'a.py': 'from fractions import Fraction\nprint(Fraction(1, 2))',
  };
  expect((await check(folderWith(files), '.', 'a.py')).cases[0].hint).toContain(
    'numbers.py has the same name',
  );
});

testWith('gcc').each([
  ['is used uninitialized', 'int sum; sum += 7; printf("%d\\n", sum * 0 + sum % 2 + 9);'],
  ["format '%d' expects", 'printf("%d\\n", 2.5);'],
])("passes on the compiler's warning that %s", async (warning, line) => {
  const cwd = folderWith({ 'a.transcript': '3\nDone\n', 'a.c': c(line)[1] });
  expect((await check(cwd, '.', 'a.c')).cases[0].hint).toMatch(
    new RegExp(`warns of line 3 of a.c: .*${warning}`),
  );
});

testWith('gcc', 'linux')('a stack overflow in C is named, and another fault is not', async () => {
  const hintFor = async (body) => {
    const source = `int f(int *p, int n) { ${body} } int main() { return f(0, 1); }`;
    return (await check(folderWith({ 'a.transcript': 'x', 'a.c': source }), '.', 'a.c')).cases[0]
      .hint;
  };
  expect(await hintFor('return n == 0 ? 0 : 1 + f(p, n + 1);')).toContain('calls itself');
  expect(await hintFor('return *p;')).not.toContain('calls itself');
});

test("readline's question() is named when only a pipe breaks it", async () => {
  const source = `import { createInterface } from 'node:readline/promises';
    const io = createInterface({ input: process.stdin, output: process.stdout });
    await io.question('A? '); await io.question('B? '); console.log('Done'); io.close();`;
  const cwd = folderWith({ 'a.transcript': TWO_ANSWERS, 'a.mjs': source });
  expect((await check(cwd, '.', 'a.mjs', '--feed', 'pipe')).cases[0].hint).toContain(
    'uses question()',
  );
});

testWith('gcc')(
  'an input without its last newline is named only where a newline would do',
  async () => {
    const hintFor = async (answer) => {
      const [, source] = c(`while ((n = getchar()) != EOF) if (n == '\\n') puts("${answer}");`);
      const cwd = folderWith({ 'a.in': '8', 'a.out': 'yes\nDone\n', 'a.c': source });
      return (await check(cwd, '.', 'a.c')).cases[0].hint;
    };
    expect(await hintFor('yes')).toContain('no newline after its last line');
    expect(await hintFor('no')).not.toContain('newline');
  },
);

testWith('gcc')(
  'a loop that waits for the last newline is told so, even beside a wrong answer',
  async () => {
    const hintFor = async (end) => {
      const [, source] = c(`while (getchar() != '${end}') n = 0;`);
      const cwd = folderWith({ 'a.in': '8', 'a.out': 'yes\nDone\n', 'a.c': source });
      return (await check(cwd, '.', 'a.c', '--timeout', '0.3')).cases[0].hint;
    };
    expect(await hintFor('\\n')).toContain('With one added, your program comes to an end');
    expect(await hintFor('x')).not.toContain('newline');
  },
);

testWith('javac')('an empty file is put down to a writer that is never closed', async () => {
  const [file, source] = java(
    'try { new java.io.PrintWriter("o.txt").print(1); } catch (Exception e) {}',
  );
  const golden = '---\nwrites: {"o.txt": "want"}\n---\nDone\n';
  const cwd = folderWith({ 'a.transcript': golden, want: '1', [file]: source });
  expect((await check(cwd, '.', file)).cases[0].hint).toContain('never closed');
});

testWith('gcc')('a blank file is said to lack main', async () => {
  const cwd = folderWith({ 'a.transcript': 'Done\n', 'a.c': '\n' });
  expect((await check(cwd, '.', 'a.c')).cases[0].hint).toContain('a.c has no main function');
});
