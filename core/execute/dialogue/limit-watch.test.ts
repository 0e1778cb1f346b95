import { LimitWatch } from './limit-watch';

afterEach(() => jest.restoreAllMocks());

/** The limit that stops a program which gets `share` of a core, and the seconds until then. */
function stopped(share, isRunnable) {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const usage = () => ({ cpuSeconds: 100 + (share * now) / 1000, memoryBytes: 0, isRunnable });
  const watch = new LimitWatch({ usage }, { timeout: 2, memoryLimit: 1 });
  for (; ; now += 50) {
    const limit = watch.limitPassed();
    if (limit) return [limit, Math.round(now / 1000)];
  }
}

test('only time on a core counts against the timeout, however busy the machine', () => {
  expect([stopped(1, true), stopped(0.05, true)]).toEqual([
    ['timeout', 2],
    ['timeout', 40],
  ]);
});

test('a program that sleeps is stopped much later', () => {
  expect(stopped(0, false)).toEqual(['asleep', 11]);
});

test('short pauses in a long dialogue do not add up to a limit', () => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const usage = () => ({ cpuSeconds: 0, memoryBytes: 0, isRunnable: false });
  const watch = new LimitWatch({ usage }, { timeout: 2, memoryLimit: 1 });
  for (; now < 30_000; now += 50) {
    if (now % 100 === 0) watch.startTurn();
    expect(watch.limitPassed()).toBeUndefined();
  }
});
