import { programs } from '../../../../programs';
import { buildAnswer } from '../../../judge/draws/answers';
import { startInProcess } from '../../../judge/draws/in-process';
import { parseTranscript } from '../../../judge/transcript/parse';
import { withDefaults } from '../../../judge/transcript/settings';
import { seededRandom } from '../../../runtime/random';
import { unpackCases } from '../suite';
import { comparePaste } from './compare-paste';
import { terminalLinesOf } from './terminal-lines';

function caseOf(golden, { reference, ...settings } = {}) {
  const read = typeof golden === 'string' ? parseTranscript(golden, 'a') : golden;
  const all = withDefaults({ ...read.meta, ...settings });
  const packed = {
    golden: { meta: {}, firstLine: 1, ...read, name: 'a', id: 'a', label: 'a', settings: all },
    attached: { files: [], writes: [], provide: [] },
    settings: all,
    reference: reference && 0,
  };
  return unpackCases({ cases: [packed], contents: [] }, [reference])[0];
}

const causesIn = (paste, testCase, isOwnInput) => {
  const found = comparePaste(paste, testCase, isOwnInput);
  return found.kind === 'compared' ? found.mistakes.map(({ cause }) => cause) : found.kind;
};

const GREETING = caseOf('Name? [Ada]\nAge? [35]\nHello, Ada!\n\nHalf your age is 17.5\n');
const RUN = 'Name? Ada\nAge? 35\nHello, Ada!\n\nHalf your age is 17.5\n';

describe.each([
  ['nothing', '', ''],
  ['bash', 'ada@lab:~/cs1$ javac A.java\nada@lab:~/cs1$ java A\n', 'ada@lab:~/cs1$ '],
  ['a compiler warning', '$ gcc a.c\na.c:3:5: warning: unused variable\n$ ./a.out\n', '$ '],
  ['an earlier run', `$ python3 a.py\n${RUN.replace('17.5', '9')}$ python3 a.py\n`, '$ ls\na.py'],
  ['zsh', '(base) ada@Adas-MacBook-Air cs1 % python3 a.py\n', '(base) ada@Adas-MacBook-Air cs1 % '],
  ['Fedora', '[ada@lab cs1]$ ./a\n', '[ada@lab cs1]$'],
  ['PowerShell', 'PS C:\\Users\\Ada B> & C:/Python/python.exe a.py\n', 'PS C:\\Users\\Ada B> '],
  ['cmd', 'C:\\Users\\Ada>java A\n', '\nC:\\Users\\Ada>'],
  ['Git Bash', 'Ada@PC MINGW64 ~/cs1 (main)\n$ py a.py\n', '\nAda@PC MINGW64 ~/cs1 (main)\n$'],
  [
    'IntelliJ',
    '"C:\\Program Files\\Java\\jdk-21\\bin\\java.exe" -classpath C:\\out Main\n',
    '\nProcess finished with exit code 0\n',
  ],
  [
    'PyCharm',
    '/Users/ada/.venv/bin/python /Users/ada/a.py \n',
    '\nProcess finished with exit code 0',
  ],
  ['IDLE', '>>> \n===== RESTART: C:/a.py =====\n', '>>> '],
  ['Thonny', '>>> %Run a.py\n', '>>> '],
  ['NetBeans', 'run:\n', 'BUILD SUCCESSFUL (total time: 4 seconds)'],
  ['jGRASP', ' ----jGRASP exec: java A\n', '\n ----jGRASP: operation complete.'],
  [
    'Code::Blocks',
    '',
    '\nProcess returned 0 (0x0)   execution time : 2 s\nPress any key to continue.',
  ],
  ['Dev-C++', '', `\n${'-'.repeat(32)}\nProcess exited after 2 seconds with return value 0`],
  [
    'Visual Studio',
    '',
    '\nC:\\lab\\x64\\Debug\\a.exe (process 812) exited with code 0.\nPress any key to close this window . . .',
  ],
  ['OnlineGDB', '', '\n\n...Program finished with exit code 0\nPress ENTER to exit console.'],
  ['fish', 'ada@lab ~/cs1 (main)> java Main\n', 'ada@lab ~/cs1 (main)> '],
  ['a tool that we do not know', '$ rustc a.rs && ./a\n', ''],
  [
    'gcc, in the same command',
    '$ g++ a.cpp && ./a.out\na.cpp: In function ‘int main()’:\na.cpp:5:9: warning: unused\n    5 |     int c;\n      |         ^\n',
    '',
  ],
  ['javac', 'A.java:3: warning: [removal] old\n    new Integer(1);\n    ^\n1 warning\n', ''],
  [
    'Maven',
    '--- exec:3.1.0:exec (default-cli) @ lab ---\n',
    ['', 'BUILD SUCCESS\n', 'Total time:  5 s\n', ''].join(`${'-'.repeat(72)}\n`),
  ],
  ['VS Code for C++', '', '[1] + Done       "/usr/bin/gdb" --interpreter=mi'],
  [
    'VS Code for Java',
    "PS C:\\a> & 'java.exe' '-cp' 'C:\\worksp\naceStorage\\a_1\\bin' 'Add' \n",
    'PS C:\\a> ',
  ],
  ['Kali', '┌──(ada㉿kali)-[~]\n└─$ java A\n', '\n┌──(ada㉿kali)-[~]\n└─$ '],
  ['Replit', '~/Lab1$ python main.py\n', '~/Lab1$ '],
])('a run among the lines of %s', (_, before, after) => {
  test('matches, with either line ending', () => {
    expect(causesIn(before + RUN + after, GREETING)).toEqual([]);
    expect(causesIn((before + RUN + after).replaceAll('\n', '\r\n'), GREETING)).toEqual([]);
  });
  test('still shows its mistake', () => {
    const paste = before + RUN.replace('Hello', 'hello') + after;
    expect(causesIn(paste, GREETING)).toEqual(['letter-case']);
  });
});

test.each([
  ['Age? 35', 'Age?35', ['trailing-space']],
  ['Age? 35', 'Age?\n35', ['prompt-newline']],
  ['Age? 35', 'Aeg? 35', ['spelling']],
  ['17.5', '17', ['number']],
  ['Ada!\n\n', 'Ada!\n', ['blank-line']],
  ['Name?', 'debug\nName?', ['extra-output']],
  ['17.5\n', '17.5ada@lab:~$ ', ['final-newline']],
  ['17.5\n', '17.5%\nada@mac cs1 % ', ['final-newline']],
  [/Half.*/, 'Exception in thread "main" java.lang.ArithmeticException: / by zero', ['crash']],
  [/Age[^]*/, "Traceback (most recent call last):\nNameError: name 'x' is not defined", ['crash']],
  [/Half.*/, 'Segmentation fault (core dumped)', ['crash']],
  [/$/, '\nProcess finished with exit code 139 (interrupted by signal 11)', ['crash']],
  [/$/, '\nProcess returned -1073741819 (0xC0000005)', ['crash']],
  [/$/, '\nProcess finished with exit code 130', []],
  [/Age[^]*/, '', ['unread-input']],
  ['Name? Ada\nAge? 35', 'Age? 35\nName? Ada', 'other-order'],
  [
    RUN,
    "C:\\a>javac A.java\nA.java:5: error: ';' expected\n  int a\n       ^\n1 error",
    'not-started',
  ],
  [RUN, 'Error: Could not find or load main class A', 'not-started'],
  ['Name? Ada', 'Error: Could not find or load main class B\n$ java A\nName? Bo', 'not-typed'],
  ['35', '135', 'not-typed'],
  ['Ada\n', 'Bo\n', 'not-typed'],
  [RUN, 'ada@lab:~$ java A', 'empty'],
  [RUN, 'x\n'.repeat(4000), 'too-long'],
  [RUN, 'Name? Age? Hello, Ada!\n\nHalf your age is 17.5\n', []],
])('change %#', (from, to, causes) => {
  expect(causesIn(RUN.replace(from, to), GREETING)).toEqual(causes);
});

test('what a terminal drops or adds is named, and is no mistake', () => {
  const table = caseOf('\nN? [2]\n1 2 {eol}\na\tb\nDone{no-eol}\n');
  const { mistakes, unseen } = comparePaste('N? 2\n1 2\na       b\nDone   \n', table);
  expect(mistakes).toEqual([]);
  expect(unseen.join('\n')).toMatch(/"1 2" ends in a space[^]*"Done" ends in[^]*has tabs/);
  expect(causesIn(RUN.replaceAll(' ', '\u00a0'), GREETING)).toEqual([]);
  const long = 'word '.repeat(30).trim();
  expect(causesIn(`${long.slice(0, 120)}\n${long.slice(120)}`, caseOf(`${long}\n`))).toEqual([]);
});

test("a program's line that looks like a shell's is kept", () => {
  const golden = caseOf('$ [ls]\n50%\nPress any key to continue . . .\n');
  expect(causesIn('$ ls\n50%\nPress any key to continue . . .\nada@mac ~ % ', golden)).toEqual([]);
});

test("a program's line that starts as the shell's prompt does is kept, whatever its numbers", () => {
  const golden = caseOf('N? [1]\n$ 11.50 in all\nN? [2]\n$ 22.00 in all\n');
  const paste = '$ python tip.py\nN? 1\n$ 11.50 in all\nN? 2\n$ 22.00 in all\n$ ';
  expect(causesIn(paste, golden)).toEqual([]);
});

test.each([
  ['Sum: 1', 'N? 1\nN? ^Z\nSum: 1'],
  ['Sum: 1', 'N? 1\nN? ^DSum: 1'],
  ['{eol}\nSum: 1', 'N? 1\nN? ^D\nSum: 1'],
])('the key that ends the input is no output before %j in %j', (rest, paste) => {
  expect(causesIn(paste, caseOf(`N? [1]\nN? ${rest}\n`, { end: 'eof' }))).toEqual([]);
});

test('an exit code that the IDE shows is named, and a traceback from Windows is read whole', () => {
  const { unseen } = comparePaste(`${RUN}\nProcess finished with exit code 1`, GREETING);
  expect(unseen.join()).toContain('the exit code 1, where the sample has 0');
  const trace = `Traceback (most recent call last):\n  File "C:\\a.py", line 9, in <module>\nZeroDivisionError: division by zero`;
  const [{ detail }] = comparePaste(RUN.replace(/Half.*/, trace), GREETING).mistakes;
  expect(detail).toContain('ZeroDivisionError');
});

test('after an answer that no draws explain, nothing more is blamed', () => {
  const reference = {
    name: 'guess',
    random: true,
    *run(io) {
      const secret = 1 + io.random.draw(9);
      for (let guesses = 1; ; guesses++) {
        const valid = [(choose) => String(choose.integer(1, 9))];
        const guess = Number(yield* io.askLine('Your guess? ', { valid }));
        if (guess === secret) return io.println(`Correct! Guesses: ${guesses}`);
        io.println(guess < secret ? 'Higher.' : 'Lower.');
      }
    },
  };
  const golden = caseOf('Your guess? [5]\nCorrect! Guesses: 1\n', { reference });
  const paste = 'Your guess? 5\nLower.\nYour guess? 8\nHigher.\nYour guess? 6\nCorrect! Guesses: 3';
  const { typed, mistakes } = comparePaste(paste, golden, true);
  expect(typed).toEqual(['5', '8', '6']);
  expect(mistakes).toHaveLength(1);
});

test('answers that are typed in another order are other input', () => {
  expect(causesIn('N? 2\nN? 1\nBye', caseOf('N? [1]\nN? [2]\nBye\n'))).not.toEqual('other-order');
});

test('a read that is skipped is a mistake, and no other input', () => {
  const golden = caseOf('Age? [35]\nName? [Ada]\nCity? [Rome]\nHi\n');
  expect(causesIn('Age? 35\nName? City? Rome\nHi', golden)).toEqual(['unread-input']);
  expect(causesIn('Age? 35\nName? Bo\nCity? Rome\nHi', golden)).toEqual('not-typed');
});

test('a typed line is told from the same text in the output', () => {
  const golden = caseOf('1\n2\n[2]\n2\nAgain? []\nBye\n');
  expect(comparePaste('1\n2\n2\n2\nAgain?\nBye', golden)).toMatchObject({
    mistakes: [],
    typed: ['2', ''],
  });
});

test('a pair matches whether its input was typed or sent from a file', () => {
  const inputs = ['2\n', '3 4\n'].map((text) => ({ text, at: 0 }));
  const pair = caseOf({ output: '2\n7\n', inputs, readsUnknown: true });
  expect(['2\n3 4\n2\n7', '2\n2\n3 4\n7', '2\n7'].map((each) => causesIn(each, pair))).toEqual([
    [],
    [],
    [],
  ]);
  expect(causesIn('2\n3 4\n2\n8', pair)).toEqual(['number']);
  expect(causesIn('2\n8', pair)).toEqual(['number']);
});

test('under a seed that a terminal lacks, only wording is judged', () => {
  const dice = caseOf('---\nseed: 1\n---\nSides? [6]\nYou rolled 4\n');
  expect(comparePaste('Sides? 6\nYou rolled 2', dice)).toMatchObject({
    mistakes: [],
    isOnlyWording: true,
  });
  expect(causesIn('sides? 6\nYou rolled 2', dice)).toEqual(['letter-case']);
});

describe.each(programs.map((program) => [program.name, program]))(
  'any dialogue of %s',
  (_, program) => {
    function play(seed) {
      const random = seededRandom(seed);
      const { run, answer, firstQuestion } = startInProcess(program, { seed });
      for (let asked = firstQuestion; asked;) {
        const decide = (min, max) =>
          run.inputs.length > 15 ? min : min + random.draw(max - min + 1);
        asked = answer(buildAnswer(asked.answers, decide));
      }
      return run;
    }
    const pasteOf = (run) =>
      terminalLinesOf(run)
        .map(({ printed, typed = '' }) => (printed + typed).trimEnd())
        .join('\n');
    const testCase = caseOf({ ...play('0'), meta: { seed: '0' } }, { reference: program });

    test.each(['1', '3'])('matches, under the seed %s', (seed) => {
      const compared = comparePaste(pasteOf(play(seed)), testCase, true);
      expect(compared).toMatchObject({ mistakes: [], isUnfinished: false });
    });

    test('shows a slip in its first line, and nothing after it', () => {
      const paste = pasteOf(play('5')).replace(/[a-z]{3}/, (letters) => letters.toUpperCase());
      expect(causesIn(paste, testCase, true)).toEqual(['letter-case']);
    });

    test('may stop at a question', () => {
      const { output, inputs } = play('6');
      const paste = pasteOf({ output: output.slice(0, inputs[1].at), inputs: inputs.slice(0, 1) });
      expect(comparePaste(paste, testCase, true)).toMatchObject({
        mistakes: [],
        isUnfinished: true,
      });
    });
  },
);
