// Code that is right on a student's machine. `npm run test:toolchains` runs these with other compilers.
import { checkAsOnMac, goldenrun, PATIENT, run } from '../../scripts/testing/commands';
import { example, folderWith, PROJECT, read, writeTree } from '../../scripts/testing/folders';
import { grade, zipOf } from '../../scripts/testing/grading';
import { testWith, toolsFor } from '../../scripts/testing/needs';
import { replaceOnce } from '../../scripts/testing/replace-once';

const SUITE = { 'suite/a.transcript': 'N? [7]\nGot 7\n', 'suite/b.transcript': 'N? [8]\nGot 8\n' };

const C_BODY = 'int n; printf("N? "); scanf("%d", &n); printf("Got %d\\n", n);';
const c = (top, body = C_BODY, head = 'int main()') =>
  `#include <stdio.h>\n${top}\n${head} { ${body} }`;
const CPP_BODY = 'int n; cout << "N? "; cin >> n; cout << "Got " << n << endl;';
const cpp = (top, body = CPP_BODY, head = 'int main()') =>
  `#include <iostream>\nusing namespace std;\n${top}\n${head} { ${body} }`;
const JAVA_BODY =
  'System.out.print("N? "); System.out.println("Got " + new java.util.Scanner(System.in).next());';
const java = (body, head = 'public static void main(String[] args) throws Exception') =>
  `import java.io.*; public class A { ${head} { ${body} } }`;

const HAND_INS = {
  c: {
    'void main': { 'a.c': c('', C_BODY, 'void main(void)') },
    conio: {
      'a.c': c(
        '#include <conio.h>\n#include <windows.h>',
        `clrscr(); Sleep(1); ${C_BODY} getch();`,
      ),
    },
    'a key': { 'a.c': c('#include <conio.h>', 'printf("N? "); printf("Got %c\\n", getch());') },
    implicit: {
      'a.c': `twice(n) { return; } main() { char *p = 5; int *q = p; ${C_BODY} exit(0); }`,
    },
    'bare bool': { 'a.c': c('bool ok = true;') },
    'own bool': { 'a.c': c('typedef enum { false, true } bool;') },
    'own read': { 'a.c': c('void read(void) {} int write;') },
    gets: { 'a.c': c('', 'char s[9]; printf("N? "); gets(s); printf("Got %s\\n", s);') },
    scanf_s: { 'a.c': c('', C_BODY.replace('scanf', 'scanf_s')) },
    'drafts and copies': {
      'a.c': c('void talk(void); int shared;', 'talk();'),
      'io.c': `#include <stdio.h>\nint shared; void talk(void) { ${C_BODY} }`,
      'io old.c': 'void talk(void) {',
      'draft.c': 'int half(int a {',
    },
    'a header in other capitals': {
      'a.c': c('#include "Talk.h"', 'talk();'),
      'talk.h': `void talk() { ${C_BODY} }`,
    },
  },
  cpp: {
    'void main': { 'a.cpp': cpp('', CPP_BODY, 'void main()') },
    'C++14': { 'a.cpp': cpp('int size, data;', `size = data = 0; ${CPP_BODY}`) },
    'C++98': { 'a.cpp': cpp('int nullptr = 0, constexpr;') },
    'C++20': { 'a.cpp': cpp('consteval int one() { return 1; }') },
    'forgotten return': { 'a.cpp': cpp(`int talk() { ${CPP_BODY} }`, 'talk();') },
    'forgotten includes': { 'a.cpp': cpp('uint8_t small = strlen(""); int most = INT_MAX;') },
    narrowing: { 'a.cpp': cpp('double d = 1; int all[] = {d};') },
    unsynced: { 'a.cpp': cpp('', `ios::sync_with_stdio(false); ${CPP_BODY}`) },
    'Turbo C++': {
      'a.cpp': `#include <iostream.h>\n#include <conio.h>\nvoid main() { ${CPP_BODY} getch(); }`,
    },
    'a unit in C': {
      'a.cpp': cpp('#include "one.h"', `one(); ${CPP_BODY}`),
      'one.h': 'extern "C" void one();',
      'one.c': 'void one() { int class; }',
    },
  },
  java: {
    console: {
      'A.java': java(
        'Console c = System.console(); c.printf("Got %s%n", new String(c.readPassword("N? ")));',
      ),
    },
    'instance main': { 'A.java': java(JAVA_BODY, 'void main()') },
    'compact source': {
      'A.java':
        'void main() { var all = new ArrayList<String>(); all.add(IO.readln("N? ")); IO.println("Got " + all.get(0)); }',
    },
    'another file name': { 'lab-1.java': java(JAVA_BODY) },
    'named like a test': {
      'ATest.java': java(JAVA_BODY).replace('class A', 'class ATest'),
      'Warm.java': 'class Warm { public static void main(String[] a) {} }',
    },
    'broken drafts': {
      'A.java': java('Talk.go();'),
      'Talk.java': `class Talk { static void go() { ${JAVA_BODY} } }`,
      'Draft.java': 'class Talk { oops',
    },
    'an IDE project': {
      'p.zip': zipOf({
        'p/src/A.java': java(
          JAVA_BODY.replace(
            '"Got "',
            'new BufferedReader(new FileReader("data\\\\Label.txt")).readLine()',
          ),
        ),
        'p/data/label.txt': 'Got ',
      }),
    },
  },
  py: {
    getpass: { 'a.py': 'from getpass import getpass\nprint("Got", getpass("N? "))' },
    'dotfiles and empty folders': {
      'p.zip': zipOf({
        'p/a.py': 'open("out/x", "x")\nprint(open(".label").read(), input("N? "))',
        'p/.label': 'Got',
        'p/out/': '',
      }),
    },
    'lines of stdin': {
      'a.py':
        'import sys\nprint("N? ", end="")\nfor line in sys.stdin:\n    print("Got", int(line))\n    break',
    },
  },
  js: {
    'prompt-sync': {
      'a.js': 'console.log("Got", require("prompt-sync")({ sigint: true })("N? "))',
      'node_modules/prompt-sync/index.js': read(PROJECT, 'node_modules/prompt-sync/index.js'),
    },
    'readline-sync': {
      'a.mjs': 'import io from "readline-sync"; console.log("Got", io.questionInt("N? "))',
    },
    'readline-sync keys': {
      'a.js': 'console.log("Got", require("readline-sync").keyIn("N? ", { limit: "$<0-9>" }))',
    },
    'import in a .js file': {
      'a.js':
        'import { createInterface } from "node:readline/promises"; const io = createInterface(process.stdin, process.stdout); console.log("Got", await io.question("N? ")); io.close();',
    },
    'a long pause': {
      'a.js':
        'const io = require("readline").createInterface(process.stdin, process.stdout); setTimeout(() => io.question("N? ", (n) => { console.log("Got", n); io.close(); }), 2800);',
    },
  },
};

for (const [language, handIns] of Object.entries(HAND_INS)) {
  const needs = toolsFor(`a.${language}`);
  testWith('bwrap', ...needs).each([[[]], [['--fresh']]])(
    `every ${language} hand-in gets full marks, with %j`,
    async (flags) => {
      const cwd = folderWith(SUITE);
      for (const [name, files] of Object.entries(handIns)) writeTree(`${cwd}/class/${name}`, files);
      const { rows } = await grade({ cwd }, 'class', ...flags);
      expect(rows).toHaveLength(Object.keys(handIns).length);
      expect(
        rows
          .filter(({ score }) => score !== '2')
          .map(({ student, cause }) => `${student}: ${cause}`),
      ).toEqual([]);
    },
  );

  testWith(...needs)(`a ${language} program is seen to wait without /proc`, async () => {
    const { cases } = await checkAsOnMac(
      folderWith({ ...SUITE, ...Object.values(handIns)[0] }),
      'suite',
      '--solution',
      '.',
      '--fresh',
    );
    expect(cases.map(({ status, waitsUnseen }) => waitsUnseen ?? status)).toEqual([
      'passed',
      'passed',
    ]);
  });
}

testWith('bwrap', 'g++')(
  "the course's three files, rps.cpp alone, and a plain main all pass rpsls",
  async () => {
    const whole = example('solutions/rpsls.cpp');
    const rps = replaceOnce(replaceOnce(whole, 'int main()', 'void rps()'), 'return 0;', '');
    const cwd = folderWith({
      'class/alone/rps.cpp': rps,
      'class/course/rps.cpp': rps,
      'class/course/test.cpp': 'void startTests() {}',
      'class/course/start.cpp': cpp(
        'void rps(); void startTests();',
        'int n; cout << "Launch? "; cin >> n; n ? rps() : startTests();',
      ),
      'class/own-main/rps.cpp': whole,
      'class/rps-is-a-part/a.cpp': `void rps() {}\n${whole}`,
    });
    expect(
      (await goldenrun(['grade', 'rpsls', 'class', '--out', 'out', ...PATIENT], { cwd })).stdout,
    ).toContain('4 with full marks');
  },
);

testWith('gcc')(
  'our hook leaves the stack as it was, for a variable that is never set',
  async () => {
    // It paints the stack just before our hook starts, and counts what has been overwritten by main.
    const painting = `static volatile char *deep;
    static void paint(void) { volatile char all[4096]; for (int i = 0; i < 4096; i++) all[i] = 7; deep = all; }
    __attribute__((section(".preinit_array"), used)) static void (*first)(void) = paint;`;
    const printing = (what) =>
      c(
        painting,
        `int n = 0; for (int i = 0; i < 3000; i++) n += deep[i] != 7; printf("%d\\n", ${what});`,
      );
    const cwd = folderWith({ 'a.transcript': '1\n', 'a.c': printing('n') });
    const plain = await run(['sh', '-c', 'gcc a.c && ./a.out && rm a.out'], { cwd });
    // Random addresses move the count a little.
    writeTree(cwd, { 'a.c': printing(`n < ${Number(plain.stdout) + 200}`) });
    expect((await goldenrun(['check', '.', 'a.c', ...PATIENT], { cwd })).status).toBe(0);
  },
);
