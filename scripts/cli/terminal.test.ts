import { paint, withProgress } from './terminal';

const { stdout, stderr, env } = process;
const wereTerminals = [stdout.isTTY, stderr.isTTY];

afterEach(() => {
  [stdout.isTTY, stderr.isTTY] = wereTerminals;
  jest.restoreAllMocks();
});

test.each([
  [true, {}, '\x1b[31mx\x1b[39m'],
  [true, { NO_COLOR: '1' }, 'x'],
  [false, {}, 'x'],
])('on a terminal (%s) with %j, red is %j', (isTTY, variables, red) => {
  stdout.isTTY = isTTY;
  jest.replaceProperty(process, 'env', { ...env, TERM: 'xterm', NO_COLOR: '', ...variables });
  expect(paint().red('x')).toBe(red);
});

test.each([
  [true, '\rGraded 2 of 3\rGraded 3 of 3\r\x1b[K'],
  [false, 'Graded 2 of 3\n'],
])('progress shows once the work is slow, on a terminal (%s) as %j', async (isTTY, shown) => {
  stderr.isTTY = isTTY;
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  const write = jest.spyOn(stderr, 'write').mockReturnValue(true);
  await withProgress('Graded', async (onProgress) => {
    [500, 4000, 5000].forEach((milliseconds, index) => {
      clock.mockReturnValue(milliseconds);
      onProgress(index + 1, 3);
    });
  });
  expect(write.mock.calls.map(([text]) => text).join('')).toBe(shown);
});
