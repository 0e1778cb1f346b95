import { windowsQuote } from '../../../support/shell-quote';
import { fromPs, fromTasklist } from './usage';
import { endingOnWindows } from './windows-crashes';

test("sums a group's usage as macOS and Linux print it", () => {
  expect(fromPs(' 7 100 S  1:01.50\n 7 24 R+ 00:00:02\n 8 999 R 9:00.00\n', 7)).toEqual({
    cpuSeconds: 63.5,
    memoryBytes: 124 * 1024,
    isRunnable: true,
  });
});

test("reads Windows's task list, and knows when it says nothing", () => {
  const row = '"a.exe","7","Console","1","1,024 K","Unknown","PC\\me","0:00:03","N/A"';
  expect(fromTasklist(row, undefined)).toEqual({
    cpuSeconds: 3,
    memoryBytes: 2 ** 20,
    isRunnable: true,
  });
  expect(fromTasklist('INFO: No tasks', undefined)).toBeUndefined();
});

test("names Windows's crash codes, and reads exit(-1) as other systems do", () => {
  expect([0xc0000005, 0xffffffff, 0x80070000].map(endingOnWindows)).toEqual([
    { signal: 'an access violation (0xC0000005)' },
    { exitCode: 255 },
    { exitCode: 0x80070000 },
  ]);
});

test('quotes for cmd.exe and PowerShell alike', () => {
  expect(windowsQuote(['a\\b.py', '--feed', '--', 'my dir\\', 'a,b'])).toBe(
    'a\\b.py --feed "--" "my dir\\\\" "a,b"',
  );
});
