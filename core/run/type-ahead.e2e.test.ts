import { check } from '../../scripts/testing/commands';
import { folderWith } from '../../scripts/testing/folders';
import { testWith, toolsFor } from '../../scripts/testing/needs';

const SUITE = {
  '1.transcript': 'A? [1]\nB? [2]\n3\n',
  '2.transcript': 'A? [40]\nB? [2]\n42\n',
};
const c = (body) => `#include <stdio.h>\n#include <unistd.h>\nint main() { int a, b; ${body} }`;
const cpp = (body) =>
  `#include <iostream>\nusing namespace std;\nint main() { int a, b; ${body} cout << a + b << endl; }`;
const java = (body) => `import java.util.*;
  public class A { public static void main(String[] x) throws Exception { int a, b; ${body} System.out.println(a + b); } }`;
const [ASK_A, ASK_B] = ['printf("A? "); scanf("%d", &a);', 'printf("B? "); scanf("%d", &b);'];
const SUM = 'printf("%d\\n", a + b);';
const NEW_SCANNER = 'new Scanner(System.in).nextInt();';

const PROGRAMS = [
  ['passed', 'a.py', 'print(int(input("A? ")) + int(input("B? ")))'],
  ['read-before-prompt', 'a.py', 'a = int(input("A? "))\nb = int(input())\nprint("B?", a + b)'],
  ['wants-more-input', 'a.py', 'print(int(input("A? ")) + int(input("B? ")))\ninput("More? ")'],
  ['unread-input', 'a.py', 'input("A? ")'],
  ['read-before-prompt', 'a.py', 'import sys\nprint(end="A? ")\na, b = sys.stdin\nprint("B? 3")'],
  [
    'passed',
    'a.py',
    'import os\nprint(end="A? ", flush=True)\na = os.read(0, 99)\nprint(int(a) + int(input("B? ")))',
  ],
  [
    'passed',
    'a.py',
    'import time\na = input("A? ")\ntime.sleep(0.7)\nprint(int(a) + int(input("B? ")))',
  ],
  ['passed', 'a.c', c(`${ASK_A} ${ASK_B} ${SUM}`)],
  ['read-before-prompt', 'a.c', c(`printf("A? "); scanf("%d ", &a); ${ASK_B} ${SUM}`)],
  [
    'passed',
    'a.c',
    c(`char t[99]; printf("A? "); read(0, t, 99); sscanf(t, "%d", &a); ${ASK_B} ${SUM}`),
  ],
  [
    'passed',
    'a.cpp',
    cpp('ios::sync_with_stdio(0); cout << "A? "; cin >> a; cout << "B? "; cin >> b;'),
  ],
  [
    'passed',
    'A.java',
    java(`System.out.print("A? "); a = ${NEW_SCANNER} System.out.print("B? "); b = ${NEW_SCANNER}`),
  ],
  [
    'passed',
    'A.java',
    java(`System.out.print("A? "); a = ${NEW_SCANNER} System.out.print("B? ");
      b = System.in.available() + ${NEW_SCANNER}`),
  ],
  [
    'read-before-prompt',
    'A.java',
    java(`System.out.print("A? "); a = ${NEW_SCANNER} b = ${NEW_SCANNER} System.out.print("B? ");`),
  ],
];

for (const [index, [verdict, file, source]] of PROGRAMS.entries()) {
  testWith('linux', ...toolsFor(file))(
    `${file} (${index}) is ${verdict}, as with --fresh`,
    async () => {
      const cwd = folderWith({ ...SUITE, [file]: source });
      const verdicts = async (...flags) =>
        (await check(cwd, '.', '--solution', file, ...flags)).cases.map(
          ({ status, cause, line, hint, typed }) => ({
            verdict: cause ?? status,
            line,
            hint,
            typed,
          }),
        );
      const ahead = await verdicts();
      expect(ahead).toEqual(await verdicts('--fresh'));
      expect(ahead).toMatchObject([{ verdict }, { verdict }]);
    },
  );
}
