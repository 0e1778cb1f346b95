// Code that is right on a student's machine. `npm run test:toolchains` runs these with other compilers.
import { expectFullMarks, expectSeenToWait } from '../../../scripts/testing/classroom';
import { goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { example, folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';

const CPP_BODY = 'int n; cout << "N? "; cin >> n; cout << "Got " << n << endl;';
const cpp = (top, body = CPP_BODY, head = 'int main()') =>
  `#include <iostream>\nusing namespace std;\n${top}\n${head} { ${body} }`;

const HAND_INS = {
  'void main': { 'a.cpp': cpp('', CPP_BODY, 'void main()') },
  'C++14': { 'a.cpp': cpp('int size, data;', `size = data = 0; ${CPP_BODY}`) },
  'C++98': { 'a.cpp': cpp('int nullptr = 0, constexpr;') },
  'C++20': { 'a.cpp': cpp('consteval int one() { return 1; }') },
  'C++23': { 'a.cpp': cpp('int one() { if consteval { return 0; } return 1; }') },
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
};

testWith('bwrap', 'g++')('every hand-in gets full marks', () => expectFullMarks(HAND_INS));

testWith('g++')('a program is seen to wait without /proc', () =>
  expectSeenToWait(HAND_INS['void main']),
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
