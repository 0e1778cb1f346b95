import { failureEverywhere as everywhere } from '../../../scripts/testing/greeting';
import { FAULTS, GREETING_PY } from '../../../scripts/testing/greeting-faults';
import { testWith } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';

const faulty = (text, replacement) => ({ 'hi.py': replaceOnce(GREETING_PY, text, replacement) });

testWith('python3').each(FAULTS)('%s: %j as %j', async (cause, text, replacement, line, hint) => {
  expect(await everywhere(faulty(text, replacement))).toMatchObject({
    cause,
    line,
    hint: expect.stringContaining(hint),
  });
});

testWith('python3').each([
  ['build', 'print()', 'print(', []],
  ['timeout', 'print()', 'while True: pass', ['--timeout', '1']],
])('%s: %j as %j', async (cause, text, replacement, flags) => {
  expect(await everywhere(faulty(text, replacement), ...flags)).toMatchObject({ cause });
});

testWith('python3', 'linux')('memory-limit', async () => {
  const hog = faulty('print()', 'import time\nheld = b"x" * 200_000_000\ntime.sleep(200)');
  expect(await everywhere(hog, '--memory-limit', '64')).toMatchObject({
    cause: 'memory-limit',
    hint: expect.stringContaining('64 MiB'),
  });
});

describe('the cause to fix first', () => {
  testWith('python3')('a crash comes before an earlier difference', async () => {
    const source = replaceOnce(faulty('Hello', 'Hullo')['hi.py'], 'age / 2', 'agee');
    expect(await everywhere({ 'hi.py': source })).toMatchObject({
      cause: 'crash',
      mistakes: [{ cause: 'spelling', line: 3 }, { cause: 'crash' }],
      source: { file: 'hi.py', line: 5, text: 'print("Half your age is", agee)' },
    });
  });

  testWith('python3')('a difference comes before the exit code', async () => {
    const source = `${faulty('Hello', 'Hullo')['hi.py']}exit(1)`;
    expect(await everywhere({ 'hi.py': source })).toMatchObject({ cause: 'spelling' });
  });

  testWith('python3', 'linux')(
    'wanting more input comes before the flood that follows',
    async () => {
      const source = `${GREETING_PY}import sys\nwhile not sys.stdin.readline(): print("Again? " * 99)`;
      expect(await everywhere({ 'hi.py': source })).toMatchObject({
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
  expect(await everywhere({ 'Hi.java': source })).toMatchObject({
    cause: 'crash',
    typed: ['Ada'],
    hint: expect.stringContaining('read text as a number'),
    source: { file: 'Hi.java', line: 4 },
  });
});
