import { check } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith, toolsFor } from '../../../scripts/testing/needs';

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

for (const [advice, golden, [file, source]] of [
  [
    'leaves its newline behind',
    TWO_ANSWERS,
    java('System.out.print("A? "); in.nextInt();', 'System.out.print("B? "); in.nextLine();'),
  ],
  [
    'closes System.in for good',
    TWO_ANSWERS,
    java(
      'System.out.print("A? "); in.next(); in.close();',
      'System.out.print("B? "); new Scanner(System.in).next();',
    ),
  ],
  ['uses a float', '99\nDone\n', java('float x = 100 - 1e-6f; System.out.println((int) x);')],
  [
    'also reads the newline',
    TWO_ANSWERS,
    c('printf("A? "); scanf("%d", &n); printf("B? "); scanf("%c", &c);'),
  ],
  [
    'ends its format with white space',
    TWO_ANSWERS,
    c('printf("A? "); scanf("%d\\n", &n);', 'printf("B? "); scanf(" %c", &c);'),
  ],
  [
    'reads one word',
    TWO_ANSWERS.replace('[1]', '[Ada L]'),
    cpp('string a; cout << "A? "; cin >> a;', 'cout << "B? "; cin >> a;'),
  ],
  [
    'waits for all input at once',
    TWO_ANSWERS,
    ['a.py', 'import sys\n\nsys.stdin.read()\nprint("A? B? Done")'],
  ],
]) {
  testWith('linux', ...toolsFor(file))(`points at the line that ${advice}`, async () => {
    const cwd = folderWith({ 'a.transcript': golden, [file]: source });
    const { cases } = await check(cwd, '.', '--solution', file);
    expect(cases[0].hint).toContain(`A likely reason: line 3 of ${file} ${advice}`);
  });
}
