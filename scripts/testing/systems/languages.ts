// In each language, a wait is seen, a crash is named, and a recording is the same on every system.
import { deepStrictEqual, match, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { failuresOf } from '../../../core/judge/report/report';
import { check, goldenrun, PATIENT } from '../commands';
import { studentFolder, verdictsOf } from './student-folder';

const DIALOGUE = 'N? [7]\nGot é7\n';

const JAVA = {
  file: 'A.java',
  whole: (body: string) =>
    `public class A { public static void main(String[] args) { int n; var in = new java.util.Scanner(System.in); ${body} } }`,
  ask: 'System.out.print("N? ");',
  read: 'n = in.nextInt();',
  answer: 'System.out.println("Got é" + n);',
  crash: 'n /= n - 7;',
  flags: [],
};
const C = {
  file: 'a.c',
  whole: (body: string) =>
    `#include <conio.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() { int n; ${body} }`,
  ask: 'printf("N? ");',
  read: 'scanf("%d", &n);',
  answer: 'printf("Got é%d\\n", n);',
  crash: 'abort();',
  flags: [],
};
const JAVASCRIPT = {
  file: 'a.js',
  whole: (body: string) => `let n; ${body}`,
  ask: 'process.stdout.write("N? ");',
  read: 'n = require("prompt-sync")()("");',
  answer: 'console.log("Got é" + n);',
  crash: 'n.a.b;',
  flags: [],
};
const LANGUAGES = {
  Java: JAVA,
  'Java in a fresh JVM': { ...JAVA, flags: ['--fresh'] },
  C,
  'C with getch': { ...C, read: 'n = getch() - 48;' },
  'C++': {
    ...C,
    file: 'a.cpp',
    whole: (body: string) =>
      `#include <iostream>\nusing namespace std;\nint main() { int n; ios::sync_with_stdio(false); ${body} }`,
    ask: 'cout << "N? ";',
    read: 'cin >> n;',
    answer: 'cout << "Got é" << n << endl;',
    crash: 'throw n;',
  },
  Python: {
    file: 'a.py',
    whole: (body: string) => body,
    ask: 'print("N? ", end="");',
    read: 'n = input();',
    answer: 'print("Got é" + n);',
    crash: 'n[9]',
    flags: [],
  },
  JavaScript: JAVASCRIPT,
  'JavaScript with readline': {
    ...JAVASCRIPT,
    file: 'a.mjs',
    whole: (body: string) =>
      `import { createInterface } from 'readline/promises'; const io = createInterface(process.stdin); let n; ${body} io.close();`,
    read: 'n = await io.question("");',
  },
};

for (const [title, language] of Object.entries(LANGUAGES)) {
  const { file, whole, ask, read, answer, crash, flags } = language;
  for (const [verdict, body] of Object.entries({
    passed: ask + read + answer,
    'read-before-prompt': read + ask + answer,
    crash: ask + read + answer + crash,
  })) {
    void test(`${title}: ${verdict}`, async () => {
      const cwd = studentFolder({ 'a.transcript': DIALOGUE, [file]: whole(body) });
      deepStrictEqual(verdictsOf(await check(cwd, '.', file, ...flags)), [verdict]);
    });
  }

  void test(`${title}: record, with stderr merged`, async () => {
    const cwd = studentFolder({ [file]: whole(ask + read + answer) });
    const words = ['record', 'a.transcript', '--solution', file, '--stderr', 'merged', ...PATIENT];
    const { status, stderr } = await goldenrun(words, { cwd, input: '7\n' });
    strictEqual(status, 0, stderr);
    strictEqual(
      readFileSync(join(cwd, 'a.transcript'), 'utf8'),
      `---\nsource: recorded\nstderr: merged\n---\n${DIALOGUE}`,
    );
  });
}

for (const [body, hint] of [
  ['*(volatile int *) 0 = 1;', /memory that is not its own/],
  ['volatile char frame[99999]; frame[0] = 1; main();', /too deep for the stack/],
  ['abort();', /crashed with (the signal SIGABRT|an abort \(\w+\))\.$/],
] as const) {
  void test(`a crash in C is explained: ${body}`, async () => {
    const cwd = studentFolder({ 'a.transcript': DIALOGUE, 'a.c': C.whole(body) });
    match(failuresOf(await check(cwd, '.', 'a.c'))[0]?.hint ?? '', hint);
  });
}

void test('C may clear the screen, pause, and keep a large array on the stack', async () => {
  const body = `volatile int big[1000000]; big[0] = 1; system("cls"); ${C.ask}${C.read}${C.answer} system("PAUSE");`;
  const cwd = studentFolder({ 'a.transcript': DIALOGUE, 'a.c': C.whole(body) });
  deepStrictEqual(verdictsOf(await check(cwd, '.', 'a.c')), ['passed']);
});

/** Each throws two dice. All but C give `floor(u * 6) + 1` of the same `u`. */
for (const [{ file, whole }, body, dice] of [
  [JAVA, 'for (n = 0; n < 2; n++) System.out.println((int) (Math.random() * 6) + 1);', '3\n1\n'],
  [JAVASCRIPT, 'for (n of [1, 2]) console.log(Math.floor(Math.random() * 6) + 1);', '3\n1\n'],
  [LANGUAGES.Python, 'import random\nfor n in 1, 2: print(random.randint(1, 6))', '3\n1\n'],
  [C, 'srand(time(0)); for (n = 0; n < 2; n++) printf("%d\\n", rand() % 6 + 1);', '5\n4\n'],
  [C, 'srand(time(0)); printf("%d\\n", (int) (rand() / (RAND_MAX + 1.0) * 6) + 1);', '3\n'],
] as const) {
  void test(`a seed gives the same dice on every system: ${body}`, async () => {
    const cwd = studentFolder({
      'a.transcript': `---\nseed: 1\n---\n${dice}`,
      [file]: whole(body),
    });
    deepStrictEqual(verdictsOf(await check(cwd, '.', file)), ['passed']);
  });
}
