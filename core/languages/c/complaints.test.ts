import { findFurthest, removeAdditions } from './complaints';
import { VOID_MAIN } from './dialects';

const at = (place, text = 'expected ‘;’') => `./${place}: error: ${text}\n`;
const unlinked = (...names) =>
  `${names.map((name) => `a.c:(.text+0x9): undefined reference to \`${name}'\n`).join('')}collect2: error: ld returned 1 exit status\n`;
const IN_TEMPLATE = `./a.c:10:7:   required from here\n/usr/include/c++/12/bits/ops.h:45:23: error: no match\n`;
const NO_SUCH_DIALECT = 'g++: error: unrecognized command-line option ‘-std=gnu++2b’\n';

test.each([
  ['a later line', [at('a.c:4:5') + at('a.c:6:9'), at('a.c:6:9'), at('a.c:2:1')], 1],
  ['a later column', [at('a.c:4:5'), at('a.c:4:20')], 1],
  ['a unit, rather than its header', [at('a.h:40:1'), at('a.c:3:1')], 1],
  ['the linker', [at('a.c:90:1'), unlinked('talk')], 1],
  ['fewer missing names', [unlinked('strrev', 'talk'), unlinked('talk')], 1],
  ['a wrong call, rather than a lack of scanf_s', [unlinked('scanf_s'), at('a.c:4:3')], 1],
  [
    'fewer errors in a tie',
    [at('a.c:2:1') + at('a.c:3:1', '‘itoa’ was not declared'), at('a.c:2:1')],
    1,
  ],
  ['the plain one, in a tie', [at('a.c:4:5'), at('a.c:4:5', 'in C++98')], 0],
  ['no dialect that the compiler lacks', [at('a.c:1:1'), NO_SUCH_DIALECT], 0],
  [
    'none whose error in a template only comes last',
    [IN_TEMPLATE, at('a.c:12:1') + IN_TEMPLATE],
    0,
  ],
])('the furthest complaint is %s', (_, complaints, expected) => {
  expect(findFurthest(complaints, ['a.h', 'a.c'])).toBe(complaints[expected]);
});

test('a complaint quotes nothing that we added', () => {
  const complaint = `./a.c: In function ‘${VOID_MAIN}’:
./a.c:3:15: error: too few arguments to function ‘strrev’
    3 | void ${VOID_MAIN}() { strrev(); y1_of_your_own = 1;
In file included from /ours/lenient.h:21,
                 from <command-line>:
/ours/windows-library.h:8:25: note: declared here
    8 | static __inline__ char *strrev(char *text) {
./a.c:5:1: error: expected declaration or statement at end of input
    5 | int main(int argc, char **argv) { ${VOID_MAIN}(); return 0; }
      | ^~~
At top level:
cc1: note: unrecognized command-line option ‘-Wno-return-mismatch’
`;
  expect(removeAdditions(complaint, '/ours')).toBe(`a.c: In function ‘main’:
a.c:3:15: error: too few arguments to function ‘strrev’
    3 | void main() { strrev(); y1 = 1;
a.c:5:1: error: expected declaration or statement at end of input
`);
});
