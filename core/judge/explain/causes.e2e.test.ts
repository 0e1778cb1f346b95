import { failureEverywhere, greetingFailure } from '../../../scripts/testing/greeting';
import { GREETING_PY } from '../../../scripts/testing/greeting-faults';
import { testWith } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';

const faulty = (text, replacement) => ({ 'hi.py': replaceOnce(GREETING_PY, text, replacement) });

// causes.test.ts has every cause. These few show that real runs give the judge what it needs.
testWith('python3')('a read before its prompt is found with and without /proc', async () => {
  const files = faulty('input("Name? ")', 'input()\nprint("Name? ", end="")');
  expect(await failureEverywhere(files)).toMatchObject({ cause: 'read-before-prompt', line: 1 });
});

testWith('python3').each([
  ['build', 'print()', 'print(', []],
  ['output-limit', 'print()', 'while True: print("x" * 999)', []],
  ['timeout', 'print()', 'while True: pass', ['--timeout', '0.3']],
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
      mistakes: [{ cause: 'spelling', line: 3 }, { cause: 'crash' }],
      source: { file: 'hi.py', line: 5, text: 'print("Half your age is", agee)' },
    });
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
