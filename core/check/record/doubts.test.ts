import { runLike } from '../../../scripts/testing/scripted';
import { doubtsAbout } from './doubts';

test('a time that changes is masked whole', () => {
  const runs = ['At 2020-01-05 19:51:07.25, 3 left', 'At 2020-01-05 19:51:07.31, 3 left'];
  expect(doubtsAbout(...runs.map((text) => runLike(text)))).toContain('  At {any}, 3 left');
});

test("today's date is doubted though both runs agree, and another day's is not", () => {
  jest.useFakeTimers({ now: new Date(2031, 2, 9) });
  const doubts = (text) => doubtsAbout(runLike(text), runLike(text));
  expect([doubts('Due 03/09/2031')[1], doubts('Due 03/10/2031')]).toEqual(['  Due {any}', []]);
  jest.useRealTimers();
});

test('a usage message on stderr alone would test nothing', () => {
  const run = runLike('', { exitCode: 2, stderr: 'Usage: a FILE' });
  expect(doubtsAbout(run, run)).toEqual([expect.stringContaining('--stderr merged')]);
});
