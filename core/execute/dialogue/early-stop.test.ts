import { EarlyStop } from './early-stop';

test('only a prompt that hung twice has its wait cut', () => {
  const earlyStop = new EarlyStop();
  earlyStop.noteHang('Age?');
  earlyStop.noteHang('Age?');
  earlyStop.noteHang('Name?');
  expect(earlyStop.allowance('Name?', 10_000)).toBe(Infinity);
  expect(earlyStop.allowance('Age?', 10_000)).toBe(1000);
});

test('a program that has been slow to answer keeps three times that long', () => {
  const earlyStop = new EarlyStop();
  earlyStop.noteHang('Age?');
  earlyStop.noteHang('Age?');
  earlyStop.noteAnswer(2000);
  expect(earlyStop.allowance('Age?', 10_000)).toBe(6000);
});
