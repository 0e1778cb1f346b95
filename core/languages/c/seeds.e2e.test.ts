import { check, run } from '../../../scripts/testing/commands';
import { folderWith, writeTree } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

/** The top 31 bits of mulberry32, from the first four bytes of the SHA-256 of "1". */
const [FIRST, SECOND, THIRD] = [816519454, 80270379, 735871996];

const program = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
  #define DRAW printf("%d\\n", rand());\nint main(void) { int n; ${body} }`;
const seeded = (dialogue) => `---\nseed: 1\n---\n${dialogue}`;
const IN_ORDER = `${FIRST}\n${SECOND}\n`;

testWith('gcc').each([
  ['srand(time(NULL)); DRAW DRAW', IN_ORDER],
  ['time_t now; time(&now); srand((unsigned) now); DRAW DRAW', IN_ORDER],
  ['srand(time(0) * 1000 ^ getpid()); DRAW DRAW', IN_ORDER],
  ['for (n = 0; n < 2; n++) { unsigned seed = clock(); srand(seed); DRAW }', IN_ORDER],
  ['for (n = 0; n < 2; n++) { srand(time(0)); DRAW }', `${FIRST}\n${FIRST}\n`],
])('rand in c draws from the stream of the seed: %s', async (body, dialogue) => {
  const cwd = folderWith({ 'a.transcript': seeded(dialogue), 'a.c': program(body) });
  expect((await check(cwd, '.', 'a.c')).passed).toBe(1);
});

testWith('gcc').each(['turns', 'pipe'])(
  'in c, a line typed by %s moves the clock on',
  async (feed) => {
    const cwd = folderWith({
      'a.transcript': seeded(`[5]\n${FIRST}\n[5]\n${SECOND}\n[5]\n${THIRD}\n`),
      'a.c': program('for (int i = 0; i < 3; i++) { scanf("%d", &n); srand(time(0)); DRAW }'),
    });
    expect((await check(cwd, '.', 'a.c', '--feed', feed)).passed).toBe(1);
  },
);

testWith('gcc')(
  'a c program with no seed, a constant or a typed one keeps its own numbers',
  async () => {
    const body = 'DRAW clock(); srand(42); DRAW DRAW scanf("%d", &n); srand(n); DRAW';
    const cwd = folderWith({ 'a.c': program(body) });
    const plain = await run(['sh', '-c', 'gcc a.c && ./a.out && rm a.out'], { cwd, input: '9\n' });
    writeTree(cwd, { 'a.transcript': seeded(plain.stdout.replace(/(.*\n){3}/, '$&[9]\n')) });
    expect((await check(cwd, '.', 'a.c')).passed).toBe(1);
  },
);

testWith('gcc')("a c program's own seed is named", async () => {
  const cwd = folderWith({
    'a.transcript': seeded(`${FIRST}\n`),
    'a.c': program('srand(42); DRAW'),
  });
  expect((await check(cwd, '.', 'a.c')).cases[0].hint).toContain('a seed of its own in line 6');
});
