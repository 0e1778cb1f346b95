// Code that is right on a student's machine. `npm run test:toolchains` runs these with other compilers.
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  expectFullMarks,
  expectSeenToWait,
  GOT_SUITE,
  gradeHandIns,
} from '../../../scripts/testing/classroom';
import { goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { findTool } from '../../execute/process/find-tool';

const C_BODY = 'int n; printf("N? "); scanf("%d", &n); printf("Got %d\\n", n);';
const c = (top, body = C_BODY, head = 'int main()') =>
  `#include <stdio.h>\n${top}\n${head} { ${body} }`;

const HAND_INS = {
  'void main': { 'my a.c': c('', C_BODY, 'void main(void)') },
  conio: {
    'a.c': c('#include <conio.h>\n#include <windows.h>', `clrscr(); Sleep(1); ${C_BODY} getch();`),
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
};

testWith('bwrap', 'gcc')('every hand-in gets full marks', () => expectFullMarks(HAND_INS));

testWith('gcc')('a program is seen to wait without /proc', () =>
  expectSeenToWait(HAND_INS['void main']),
);

const REFUSED = {
  'windows-function': [c('', 'flushall();'), /flushall comes with compilers for Windows/],
  'windows-header': [c('#include <direct.h>'), /direct\.h comes with compilers for Windows/],
  'own-header': [c('#include "io.h"'), /does not compile/],
  'clash-with-standard-c': [c('int remove(int n) { return n; }'), /conflicting types for .remove/],
  'wrong-call-of-getline': [c('', 'getline(0);'), /too few arguments/],
  'slip-beside-own-getline': [
    c('int getline(int n) { return m; }'),
    /^(?![^]*conflicting|[^]*_own)[^]*undeclared/,
  ],
  'missing-beside-strrev': [c('', 'strrev(0); talk();'), /^(?![^]*strrev)[^]*never defined/],
  'slip-after-bool': [c('bool ok;', 'ok = 1 ok = 0;'), /^(?![^]*unknown type)[^]*error: expected/],
};

testWith('bwrap', 'gcc')('a failed build names its cause', async () => {
  const refused = Object.entries(REFUSED);
  const { feedbackFor } = await gradeHandIns(
    Object.fromEntries(refused.map(([name, [source]]) => [name, { 'a.c': source }])),
  );
  for (const [name, [, message]] of refused)
    expect(feedbackFor(name).replaceAll(name, '').replace(/\s+/g, ' ')).toMatch(message);
});

testWith('linux', 'gcc')(
  'a compiler that lacks -pthread builds a program without threads',
  async () => {
    const bin = folderWith({
      gcc: `#!/bin/sh\ncase "$*" in *-pthread*) exit 1; esac\nexec '${findTool(['gcc'])}' "$@"`,
    });
    chmodSync(join(bin, 'gcc'), 0o755);
    const cwd = folderWith({ ...GOT_SUITE, 'a.c': c('// Not with <pthread.h>.\nint thread;') });
    const env = { PATH: bin + delimiter + process.env.PATH };
    expect((await goldenrun(['check', 'suite', 'a.c', ...PATIENT], { cwd, env })).status).toBe(0);
  },
);
