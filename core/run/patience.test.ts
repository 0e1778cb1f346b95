import { Patience } from './patience';

test('only a prompt that hung twice has its wait cut', () => {
  const patience = new Patience();
  patience.noteHang('Age?');
  patience.noteHang('Age?');
  patience.noteHang('Name?');
  expect(patience.allowance('Name?', 10_000)).toBe(Infinity);
  expect(patience.allowance('Age?', 10_000)).toBe(1000);
});

test('a program that has been slow to answer keeps three times that long', () => {
  const patience = new Patience();
  patience.noteHang('Age?');
  patience.noteHang('Age?');
  patience.noteAnswer(2000);
  expect(patience.allowance('Age?', 10_000)).toBe(6000);
});
