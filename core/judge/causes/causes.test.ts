import { GREETING_PY, greetingFailure } from '../../../scripts/testing/greeting';
import { testWith } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';

const faulty = (text, replacement) => ({ 'hi.py': replaceOnce(GREETING_PY, text, replacement) });
const END = 'age / 2)\n';

// The cause, the fault, the golden's line, and a part of the hint.
testWith('python3', 'linux').each([
  ['trailing-space', 'day."', 'day. "', 3, '1 space too many'],
  ['trailing-space', '"Age? "', '"Age?"', 2, 'prompt should end with 1 space more'],
  ['spacing', 'Hello, ', 'Hello,  ', 3, 'a space where "A" is expected'],
  ['spacing', 'age is"', 'age\\tis"', 5, 'a tab where a space'],
  ['blank-line', 'print()\n', '', 4, 'A blank line is missing'],
  ['blank-line', END, `${END}print()`, 5, 'blank line at the very end'],
  ['final-newline', END, 'age / 2, end="")', 5, 'no newline'],
  ['line-ending', 'day."', 'day.\\r"', 3, 'carriage return'],
  ['prompt-newline', '"Age? "', '"Age?\\n"', 2, 'Use print, not println'],
  ['lookalike-character', "It's", 'It’s', 3, 'a curly apostrophe (U+2019)'],
  ['lookalike-character', 'Hello', 'Hellо', 3, 'the Cyrillic letter о'],
  ['letter-case', 'Half', 'half', 5, '"h" where "H"'],
  ['spelling', 'fine', 'fnie', 3, '"n" where "i"'],
  ['number', 'age / 2', 'age // 2', 5, 'two integers being divided'],
  ['number-format', 'age / 2', 'f"{age / 2:.2f}"', 5, 'write it as 17.5, not 17.50'],
  ['extra-output', 'print(f', 'print("debug", age)\nprint(f', 3, '1 extra line'],
  [
    'extra-output',
    'age = int(input("Age? "))',
    'print("Age? ")\nprint("Thanks")\nage = int(input())',
    2,
    'should wait for input',
  ],
  [
    'other',
    'print(f',
    'print("\\nGoodbye for now.")\nexit()\nprint(f',
    3,
    'Your next text is "Goodbye for now."',
  ],
  ['missing-output', 'print("Half your age is", age / 2)', '', 5, 'more is expected'],
  ['other', "Hello, {name}! It's a fine day.", 'Go away.', 3, 'something else'],
  [
    'read-before-prompt',
    'input("Name? ")',
    'input()\nprint("Name? ", end="")',
    1,
    'Print it first',
  ],
  ['wants-more-input', END, `${END}input()`, 5, 'everything has been typed'],
  ['unread-input', 'int(input("Age? "))', 'exit()', 2, 'starting with "35"'],
  ['crash', 'age / 2', 'age / 0', 5, 'divided by zero'],
  ['exit-code', END, `${END}exit(3)`, 5, 'code 3 instead of 0'],
  ['output-limit', 'print()', 'while True: print("x" * 999)', 4, 'prints without end'],
])('%s: %j as %j', async (cause, text, replacement, line, hint) => {
  expect(await greetingFailure(faulty(text, replacement))).toMatchObject({
    cause,
    line,
    hint: expect.stringContaining(hint),
  });
});

testWith('python3').each([
  ['build', 'print()', 'print(', []],
  ['timeout', 'print()', 'while True: pass', ['--timeout', '1']],
])('%s: %j as %j', async (cause, text, replacement, flags) => {
  expect(await greetingFailure(faulty(text, replacement), ...flags)).toMatchObject({ cause });
});

testWith('python3', 'linux')('memory-limit', async () => {
  const hog = faulty('print()', 'import time\nheld = b"x" * 200_000_000\ntime.sleep(200)');
  expect(await greetingFailure(hog, '--memory-limit', '64')).toMatchObject({
    cause: 'memory-limit',
    hint: expect.stringContaining('64 MiB'),
  });
});

describe('the cause to fix first', () => {
  testWith('python3')('a crash comes before an earlier difference', async () => {
    const source = replaceOnce(faulty('Hello', 'Hullo')['hi.py'], 'age / 2', 'agee');
    expect(await greetingFailure({ 'hi.py': source })).toMatchObject({
      cause: 'crash',
      hint: expect.stringContaining('Before that, at the caret: You print "u"'),
      source: { file: 'hi.py', line: 5, text: 'print("Half your age is", agee)' },
    });
  });

  testWith('python3')('a difference comes before the exit code', async () => {
    const source = `${faulty('Hello', 'Hullo')['hi.py']}exit(1)`;
    expect(await greetingFailure({ 'hi.py': source })).toMatchObject({ cause: 'spelling' });
  });

  testWith('python3', 'linux')(
    'wanting more input comes before the flood that follows',
    async () => {
      const source = `${GREETING_PY}import sys\nwhile not sys.stdin.readline(): print("Again? " * 99)`;
      expect(await greetingFailure({ 'hi.py': source })).toMatchObject({
        cause: 'wants-more-input',
      });
    },
  );
});

testWith('javac')("a Java crash names the student's line, not the library's", async () => {
  const source = `public class Hi {
    public static void main(String[] args) {
      System.out.print("Name? ");
      new java.util.Scanner(System.in).nextInt();
    }
  }`;
  expect(await greetingFailure({ 'Hi.java': source })).toMatchObject({
    cause: 'crash',
    typed: ['Ada'],
    hint: expect.stringContaining('read text as a number'),
    source: { file: 'Hi.java', line: 4 },
  });
});
