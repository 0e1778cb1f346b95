// Code that is right on a student's machine. `npm run test:toolchains` runs these with other compilers.
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { checkAsOnMac, goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { example, folderWith, writeTree } from '../../../scripts/testing/folders';
import { grade } from '../../../scripts/testing/grading';
import { testWith, toolsFor } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';
import { findTool } from '../../execute/process/find-tool';

const SUITE = { 'suite/a.transcript': 'N? [7]\nGot 7\n', 'suite/b.transcript': 'N? [8]\nGot 8\n' };

const C_BODY = 'int n; printf("N? "); scanf("%d", &n); printf("Got %d\\n", n);';
const c = (top, body = C_BODY, head = 'int main()') =>
  `#include <stdio.h>\n${top}\n${head} { ${body} }`;
const CPP_BODY = 'int n; cout << "N? "; cin >> n; cout << "Got " << n << endl;';
const cpp = (top, body = CPP_BODY, head = 'int main()') =>
  `#include <iostream>\nusing namespace std;\n${top}\n${head} { ${body} }`;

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
    'scanf_s with sizes': {
      'a.c': c(
        '',
        'char s[9], t[9], k; int n; printf("N? "); scanf_s("%8[^\\n]", s, 9); sscanf_s("x 5% y 0", "%c %*d%% %s %d", &k, 1, t, 9, &n); printf("Got %d\\n", atoi(s) + n + t[0] - k - 1);',
      ),
    },
    'the Windows library, beside an own bool': {
      'a.c': c(
        '#include <string.h>\ntypedef enum { false, true } bool;',
        'char s[20]; int n; printf("N? "); scanf("%d", &n); strcat_s(itoa(n, s, 10), 20, " TOg"); strrev(strlwr(s)); printf("%s%s\\n", stricmp(s, "GOT 0") > 0 ? "G" : "?", s + 1);',
      ),
    },
    inline: { 'a.c': c('inline int same(int n) { return n; }', `same(1); ${C_BODY}`) },
    'inline that calls itself': {
      'a.c': c('inline int down(int n) { return n ? down(n - 1) : 0; }', `down(3); ${C_BODY}`),
    },
    'inline in a header of two units': {
      'a.c': c('#include "one.h"', `one(); two(); ${C_BODY}`),
      'one.h': 'inline int one(void) { return 1; } int two(void);',
      'one.c': '#include "one.h"\nint two(void) { return one() + 1; }',
    },
    'own getline, y1 and index, beside M_PI and strdup': {
      'a.c': c(
        '#include <math.h>\n#include <string.h>\nint getline(char *s, int room); int index; double y1;',
        'char s[9]; y1 = M_PI; printf("N? "); getline(s, 9); printf("%.3s %s", "Got getline", strdup(s));',
      ),
      'lines.c':
        '#include <stdio.h>\nint getline(char *s, int room) { return !fgets(s, room, stdin); }',
    },
    'own M_PI': { 'a.c': c('#include <math.h>\nconst double M_PI = 3.14;') },
    'own itoa, beside scanf_s': {
      'a.c': c('void itoa(int n, char s[]) {}', C_BODY.replace('scanf', 'scanf_s')),
    },
    'own gotoxy': {
      'a.c': c(
        '#include <conio.h>\n#include <windows.h>\nint time; void gotoxy(int x, int y) { COORD at = {x, y}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); }',
        `gotoxy(1, 1); ${C_BODY}`,
      ),
    },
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
    'own y1, index and class random': {
      'a.cpp': cpp(
        '#include <cmath>\n#include <cstring>\nint y1, index; class random {}; random dice;',
      ),
    },
    strcpy_s: { 'a.cpp': cpp('', `char s[9]; strcpy_s(s, "ab"); _strrev(s); ${CPP_BODY}`) },
    'the ending .c++': {
      'a.c++': cpp('#include "one.h"', `one(); ${CPP_BODY}`),
      'one.h': 'void one();',
      'one.c++': 'void one() {}',
    },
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
};

for (const [language, handIns] of Object.entries(HAND_INS)) {
  const needs = toolsFor(`a.${language}`);
  testWith('bwrap', ...needs)(`every ${language} hand-in gets full marks`, async () => {
    const cwd = folderWith(SUITE);
    for (const [name, files] of Object.entries(handIns)) writeTree(`${cwd}/class/${name}`, files);
    const { rows } = await grade({ cwd }, 'class');
    expect(Object.fromEntries(rows.map(({ student, score }) => [student, score]))).toEqual(
      Object.fromEntries(Object.keys(handIns).map((name) => [name, '2'])),
    );
  });

  testWith(...needs)(`a ${language} program is seen to wait without /proc`, async () => {
    const cwd = folderWith({ ...SUITE, ...handIns['void main'] });
    const { cases } = await checkAsOnMac(cwd, 'suite', '--solution', '.');
    expect(cases.map(({ status, waitsUnseen }) => waitsUnseen ?? status)).toEqual([
      'passed',
      'passed',
    ]);
  });
}

const said = async (files, env?) =>
  (
    await goldenrun(['check', 'suite', '--solution', '.', ...PATIENT], {
      cwd: folderWith({ ...SUITE, ...files }),
      env,
    })
  ).stdout;

testWith('gcc').each([
  ['a function of Windows', c('', 'flushall();'), /flushall comes with compilers for Windows/],
  ['a header of Windows', c('#include <direct.h>'), /direct\.h comes with compilers for Windows/],
  ['a forgotten header of its own', c('#include "io.h"'), /does not compile/],
  [
    'a clash with standard C',
    c('int remove(int n) { return n; }'),
    /conflicting types for .remove/,
  ],
  ["a wrong call of the library's getline", c('', 'getline(0);'), /too few arguments/],
  [
    'a slip beside an own getline',
    c('int getline(int n) { return m; }'),
    /^(?![^]*conflicting|[^]*_own)[^]*undeclared/,
  ],
  [
    'a missing function beside strrev',
    c('', 'strrev(0); talk();'),
    /^(?![^]*strrev)[^]*never defined/,
  ],
])('a failed c build names its cause: %s', async (_, source, message) => {
  expect(await said({ 'a.c': source })).toMatch(message);
});

testWith('linux', 'gcc')(
  'a c compiler that lacks -pthread builds a program without threads',
  async () => {
    const bin = folderWith({
      gcc: `#!/bin/sh\ncase "$*" in *-pthread*) exit 1; esac\nexec '${findTool(['gcc'])}' "$@"`,
    });
    chmodSync(join(bin, 'gcc'), 0o755);
    const files = { 'a.c': c('// Not with <pthread.h>.\nint thread;') };
    expect(await said(files, { PATH: bin + delimiter + process.env.PATH })).toContain('2 passed');
  },
);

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
