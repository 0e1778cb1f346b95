// A program cannot tell that our hook is in it.
import { expectFullMarks } from '../../../scripts/testing/classroom';
import { check, goldenrun, PATIENT, run } from '../../../scripts/testing/commands';
import { folderWith, writeTree } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const c = (top, body) => `#include <stdio.h>\n${top}\nint main(void) { int n; ${body} }`;
const ASK = 'printf("N? "); scanf("%d", &n);';
const ANSWER = 'printf("Got %d\\n", n);';
const UNISTD = '#include <stdlib.h>\n#include <sys/wait.h>\n#include <unistd.h>';

/** Enough writes for the hook to give stdout a buffer. */
const MANY = 'for (int i = 0; i < 20000; i++) putchar(i % 50 < 49 ? 46 : 10);';
const DOTS = `${'.'.repeat(49)}\n`.repeat(400);

function expectAllToPass(transcript, programs) {
  const handIns = Object.entries(programs).map(([name, source]) => [
    name,
    { [source.includes('<iostream>') ? 'a.cpp' : 'a.c']: source },
  ]);
  const suite = { 'suite/a.transcript': transcript };
  return expectFullMarks(Object.fromEntries(handIns), { suite });
}

testWith(
  'bwrap',
  'gcc',
  'g++',
)('a c program may read, print and name things in any way', () =>
  expectAllToPass('N? [7]\nGot 7\n', {
    wide: c('#include <wchar.h>', 'wprintf(L"N? "); wscanf(L"%d", &n); wprintf(L"Got %d\\n", n);'),
    wcin: c(
      '#include <iostream>',
      'std::wcout << "N? "; std::wcin >> n; std::wcout << "Got " << n << "\\n";',
    ),
    freopen: c(
      '',
      `${ASK} FILE *f = fopen("x", "w"); fprintf(f, "%d", n); fclose(f); fclose(stdin); freopen("x", "r", stdin); n = 0; scanf("%d", &n); ${ANSWER} freopen("x", "w", stdout); puts("x");`,
    ),
    fclose: c('#include <iostream>', `${ASK} ${ANSWER} fclose(stdin); fclose(stdout); puts("x");`),
    'dev stdin': c('', `printf("N? "); fscanf(fopen("/dev/stdin", "r"), "%d", &n); ${ANSWER}`),
    'a thread that prompts': c(
      `${UNISTD}\n#include <pthread.h>\nvoid *ask(void *no) { printf("N? "); return no; }`,
      `pthread_t other; pthread_create(&other, 0, ask, 0); scanf("%d", &n); pthread_join(other, 0); ${ANSWER}`,
    ),
    names: c(
      // Even without our hook, clang refuses the first two.
      '#ifndef __clang__\nint strncmp, strrchr;\n#endif\nint raise, readv, writev, read, write, time, kill, signal, random, goldenrun_reads; void srand(unsigned); int rand(void);',
      `srand(1); rand(); ${ASK} ${ANSWER}`,
    ),
    'own rand': c('int rand = 7; void srand(void) {}', `srand(); ${ASK} n *= rand / 7; ${ANSWER}`),
  }),
);

testWith('bwrap', 'gcc')('a c program that prints much loses nothing, and keeps its order', () =>
  expectAllToPass(`---\nstderr: merged\n---\n${DOTS}N? [7]\nGot 7\n`, {
    plain: c('', `${MANY} ${ASK} ${ANSWER}`),
    _exit: c(UNISTD, `${MANY} ${ASK} ${ANSWER} _exit(0);`),
    stderr: c('', `${MANY} ${ASK} printf("Got "); fprintf(stderr, "%d", n); puts("");`),
    fork: c(
      UNISTD,
      `${MANY} ${ASK} printf("Got "); if (!fork()) exit(0); wait(0); printf("%d\\n", n);`,
    ),
    setbuf: c(UNISTD, `setbuf(stdout, 0); ${MANY} ${ASK} printf("Got "); system("echo 7");`),
  }),
);

testWith('gcc').each(['abort();', 'return n / (n - 7);', '*(volatile int *) 0 = 1;'])(
  'a c program that prints much and then crashes loses nothing: %s',
  async (crash) => {
    const cwd = folderWith({
      'a.transcript': `${DOTS}N? [7]\nGot 7\n`,
      'a.c': c(UNISTD, `${MANY} ${ASK} printf("Got all"); ${crash}`),
    });
    const { stdout } = await goldenrun(['check', '.', 'a.c', '--verbose', ...PATIENT], { cwd });
    expect(stdout).toMatch(/^(?=[^]*crashed)[^]*\+ ?Got all/);
  },
);

testWith('linux', 'gcc')(
  'a c program that prints a million characters makes few system calls',
  async () => {
    const count = 'fscanf(fopen("/proc/self/io", "r"), "%*s %*d %*s %*d %*s %*d %*s %d", &n);';
    const cwd = folderWith({
      'a.transcript': `${DOTS.repeat(50)}1\n`,
      'a.c': c('', `${MANY.repeat(50)} ${count} printf("%d\\n", n < 10000);`),
    });
    expect((await check(cwd, '.', 'a.c')).passed).toBe(1);
  },
);

testWith('gcc').each(['turns', 'pipe'])(
  'getch in c takes Enter for a key, fed by %s',
  async (feed) => {
    const cwd = folderWith({
      'a.transcript': 'Go?[]\nN? [7]\nKey? [x]\nGot 7x\n',
      'a.c': c(
        '#include <conio.h> // From a thread on freopen.',
        `printf("Go?"); getch(); ${ASK} printf("Key? "); printf("Got %d%c\\n", n, getch());`,
      ),
    });
    expect((await check(cwd, '.', 'a.c', '--feed', feed)).passed).toBe(1);
  },
);

testWith('gcc')(
  "our hook leaves a c program's stack as it was, for a variable that is never set",
  async () => {
    // It paints the stack just before our hook starts, and counts what has been overwritten by main.
    const painting = `static volatile char *deep;
    static void paint(void) { volatile char all[4096]; for (int i = 0; i < 4096; i++) all[i] = 7; deep = all; }
    __attribute__((section(".preinit_array"), used)) static void (*first)(void) = paint;`;
    const printing = (what) =>
      c(
        painting,
        `n = 0; for (int i = 0; i < 3000; i++) n += deep[i] != 7; printf("%d\\n", ${what});`,
      );
    const cwd = folderWith({ 'a.transcript': '1\n', 'a.c': printing('n') });
    const plain = await run(['sh', '-c', 'gcc a.c && ./a.out && rm a.out'], { cwd });
    // Random addresses move the count a little.
    writeTree(cwd, { 'a.c': printing(`n < ${Number(plain.stdout) + 200}`) });
    expect((await goldenrun(['check', '.', 'a.c', ...PATIENT], { cwd })).status).toBe(0);
  },
);
