import { join } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { runLike } from '../../../scripts/testing/scripted';
import { withoutCarriageReturns } from '../../execute/dialogue/without-cr';
import { SampleRun } from './sample-run';

/** What is typed at a program that prints each of `turns`, and reads between them. */
async function typedFrom(sample, turns) {
  const user = new SampleRun(join(folderWith({ 's.txt': sample }), 's.txt'));
  const typed = [];
  for (const turn of turns.slice(0, -1)) {
    user.show(turn);
    typed.push(await user.type());
  }
  user.show(turns.at(-1));
  user.finish();
  return typed;
}

test.each([
  ['A? 1\nB? x y\nOk\n', ['A? ', 'B? ', 'Ok\n'], ['1\n', 'x y\n']],
  ['\uFEFF$ python a.py\r\nIt’s\u00a0on\r\n3\r\n3\r\n$\r\n', ["It's on \n", '3\n'], ['3\n']],
  ['A?\nOk', ['A? ', 'Ok\n\n'], ['\n']],
  ['A? 1\rOk\r', ['A? ', 'Ok\n'], ['1\n']],
  ['1\n^D\nSum 1', ['', '', 'Sum 1\n'], ['1\n', undefined]],
  ['Item: a\nItem: ^D\n1 item', ['Item: ', 'Item: ', '\n1 item\n'], ['a\n', undefined]],
  ['H? -1\nH? ', ['H? ', 'H? ', ''], ['-1\n', undefined]],
  ['$ python a.py\nab\n^D\n2', ['', '', '2\n'], ['ab\n', undefined]],
  ['ada@mac lab % javac A.java\nada@mac lab % java A\n7\n49', ['', '49\n'], ['7\n']],
  ['(venv) ada@host:~/lab$ ./a\n7\n(venv) ada@host:~/lab$', ['', '', ''], ['7\n', undefined]],
  ['C:\\My Lab>a.exe\n7\n49\n\nC:\\My Lab>', ['', '49\n'], ['7\n']],
  ['mario/ $ ./mario\n\nHi\nH? 1\n#', ['\nHi\nH? ', '#\n'], ['1\n']],
  ['$ node calc.js\n> add 1\n1', ['> ', '1\n'], ['add 1\n']],
  ['$ 20\n100% sure\nOk', ['', '', 'Ok\n'], ['$ 20\n', '100% sure\n']],
  ['    A? 1\n\n      *\n    Ok', ['A? ', '\n  *\nOk\n'], ['1\n']],
  ['\t$ ./a\n\t7\n\t49\n\t$', ['', '49\n'], ['7\n']],
  ['$ ./a\n  A? 1\n  Ok\n$', ['A? ', 'Ok\n'], ['1\n']],
  ['  A? 1\n  Ok', ['  A? ', '  Ok\n'], ['1\n']],
  ['      Menu\n    A? 1', ['  Menu\nA? ', ''], ['1\n']],
])('in %j it finds what was typed', async (sample, turns, typed) => {
  expect(await typedFrom(sample, turns)).toEqual(typed);
});

test.each([
  ['A? 1\nSum: 3', ['A? ', 'Sum: 4\n'], /s\.txt:2: .*\n.*Sum: 3\n.*Sum: 4/],
  ['A? 1\nOk\nBye', ['A? ', 'Ok\n'], /s\.txt:3: /],
  ['B? 1\nOk', ['A? ', 'Ok\n'], /s\.txt:1: /],
  ['  A? 1\n    *', ['A? ', '*\n'], /s\.txt:2: /],
])('%j is refused at its line', async (sample, turns, message) => {
  await expect(typedFrom(sample, turns)).rejects.toThrow(message);
});

test("Windows's line endings are not recorded", () => {
  expect(withoutCarriageReturns(runLike('a{cr}\nb? [1]\nc{cr}'))).toEqual(runLike('a\nb? [1]\nc'));
});
