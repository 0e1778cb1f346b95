import { AS_PAIR, judged } from '../../../scripts/testing/scripted';
import { inBrief } from '../report/show-mistake';

const TIMEOUT = { exitCode: undefined, limit: 'timeout' };
const causesOf = ({ mistakes }) => mistakes.map(({ cause }) => cause);

test('a missing answer is one mistake, and not the fault of the prompt before it', () => {
  const source = 'print("The median is ", end="")';
  const goldens = ['[1]\nThe median is 6', '[2]\nThe median is 7'];
  const failure = judged(goldens, '[1]\nThe median is {no-eol}', { source });
  expect([causesOf(failure), failure.source]).toEqual([['missing-output'], undefined]);
});

test('a line that runs on is found though the next is the same', () => {
  expect(causesOf(judged('Digits:\n6\n6\nBye', 'Digits: 6\n6\nBye'))).toEqual(['spacing']);
});

test('a line in brief shows nothing wrong as right', () => {
  const [mistake] = judged('1 2 3', '1 2.0 3.0').mistakes;
  expect(inBrief(mistake)).toBe('"1 2.0 …" should be "1 2 …" (number-format)');
});

test.each([
  ['    1\n  1 2', '     1\n  1 2', '5 spaces before "1", where the sample has 4'],
  ['  1\n1 2', '__1\n1 2', '"__" here, where the sample has 2 spaces'],
  ['***\n **\n  *', '  *\n **\n***', 'in the reverse order'],
  ['At 1:{any}', 'At 2:30', /^(?!.*\ud800)/su],
  ['**\n *\n *', ' **\n*', 'You print 2 lines where the sample has 3'],
  ['1\n2\n3\n4', '2\n3\n4\n9', 'as many lines as the sample'],
])('%j printed as %j says %s', (golden, did, hint) => {
  expect(judged([golden, '*'], did).hint).toMatch(hint);
});

test('stray text is not blamed on the string beside it', () => {
  const source = 'print("The count is", n)';
  expect(judged('The count is 0', 'hdThe count is 0', { source }).source).toBeUndefined();
});

describe('among .out files', () => {
  const against = (goldens, did, run?) => judged(goldens, did, { golden: AS_PAIR, run });

  test('an answer that equals its input does not make the golden doubtful', () => {
    const goldens = ['[0]\nDigits:\n0\nBye', '[12]\nDigits:\n2\n1\nBye'];
    expect(against(goldens, 'Digits:\nBye').mistakes[0].suspectsGolden).toBeUndefined();
  });

  test('an input that was never read is shown for a timeout', () => {
    expect(against('[1 0]\n1', '', TIMEOUT).typed).toEqual(['1 0']);
  });

  test('an empty input is pointed out', () => {
    const goldens = ['yes', '[ab]\nno'];
    expect(against(goldens, 'no').hint).toContain('Nothing is typed in this case.');
  });
});

test('a wrong answer is not blamed on the string of a right message', () => {
  const source = 'print("Yes it is")\nprint("No way")';
  expect(
    judged(['[1]\nYes it is', '[2]\nNo way'], '[1]\nNo way', { source }).source,
  ).toBeUndefined();
});

test.each([
  ['\nDigits: \n6\n-9\nBye now', 'Digits: 6\n9\nBye now', 'you print "9" where "-9" is expected'],
  ['\nDigits: \n0\nHave a nice day', 'Digits: Have a nice day', 'your output lacks "0"'],
  ['\nDigits: \n0\n9\n6\nBye now', 'Digits: 9\n6\nBye now', 'your output lacks "0"'],
  ['  1\n1 2 3 2 1', '  1\n  1 2 1 0', 'You print "1 0" where "3 2 1" is expected'],
  ['  1\n1 2 1\n1 3', '  1121\n13', 'your spaces and line breaks are not where'],
])('%j, laid out as %j, says %s', (golden, did, hint) => {
  const other = golden.replace(/-?\d/g, '5');
  const { mistakes } = judged([golden, other, other.replaceAll('5', '7')], did);
  const answers = mistakes.filter(({ kind }) => kind === 'answer');
  expect(answers.map((answer) => answer.hint)).toEqual([expect.stringContaining(hint)]);
  expect(causesOf({ mistakes })).not.toContain('extra-output');
});

test('an answer that is missing from other words is named, and their string is not blamed', () => {
  const goldens = [6, 7, 8].map((n) => `Please enter three numbers > ${n} is the median`);
  const did = 'First integer? Second integer? Third integer?';
  const failure = judged(goldens, did, { source: `print("${did}")` });
  expect([failure.hint, failure.source]).toEqual([
    'Your line lacks the number 6, and its wording differs too.',
    undefined,
  ]);
});

test('a missing mark between numbers is shown with its place', () => {
  const { mistakes } = judged('min: 1.500000, max: 3.000000', 'min:1.500000 max:3.000000');
  expect(mistakes.map((mistake) => inBrief(mistake))).toContain(
    'After "min:1.500000": Your line lacks "," here. (spelling)',
  );
});

test('a line that runs on is blamed on its own string, and not on the next', () => {
  const source = 'print("Digits:", end="")\nprint("That is all for today")';
  const failure = judged('Digits:\nThat is all for today', 'Digits:That is all for today', {
    source,
  });
  expect(failure.source.line).toBe(1);
});

test('a line in brief does not pass off the rest of a wrong number as expected', () => {
  const [mistake] = judged('min: 1.500, max: 3.000', 'min: 1.5, max: 3.0').mistakes;
  expect(inBrief(mistake)).toBe(
    '"min: 1.5, max: …" should be "min: 1.500, max: …" (number-format)',
  );
});

test('a space in place of a newline is named as that', () => {
  expect(judged('101\n0', '101 0').hint).toBe(
    'The line should end here, but yours runs on, with a space in place of the newline.',
  );
});

test('spaces after the rows of a drawing are one mistake', () => {
  const did = '  1  {eol}\n 1 1 {eol}\n1 2 1';
  expect(causesOf(judged('  1\n 1 1\n1 2 1', did))).toEqual(['trailing-space']);
});

test('a line break that may belong to a missing answer is no mistake of its own', () => {
  const goldens = [1, 2, 3].map((n) => `Digits: {eol}\n${n}\nHave a nice day`);
  expect(judged(goldens, 'Digits: Have a nice day').mistakes).toMatchObject([{ kind: 'answer' }]);
});

test('a run that breaks off is shown where it does, and not at an earlier slip', () => {
  const failure = judged('Name? [a]\nAgain? [n]\nBye', 'name? [a]\nAgain? [n]\nName? {no-eol}', {
    run: { starvedAt: 'name? Again? Name? '.length, exitCode: 1 },
  });
  expect(failure.mistakes.at(-1)).toMatchObject({
    cause: 'wants-more-input',
    expected: { text: 'Bye' },
    got: { text: 'Name? ' },
  });
});

test.each([
  `Traceback (most recent call last):
NameError: name 'IndexEror' is not defined. Did you mean: 'IndexError'?`,
  `a.js:1\nif (x) throw Error('/ by zero');\n\nReferenceError: x is not defined\n    at a.js:1:1\n\nNode.js v20.0.0`,
])('a crash is named after its error, whatever the text around it names %#', (stderr) => {
  const { hint } = judged('[1]\nOk', '[1]\n', { run: { stderr, exitCode: 1 } });
  expect(hint).toBe('Your program crashed. It uses a name that is not defined.');
});

test('a Java exception that was caught is not blamed for a later one', () => {
  const stderr = `java.lang.ArithmeticException: / by zero
Exception in thread "main" java.lang.IllegalStateException: none
\tat A.main(A.java:7)
Caused by: java.lang.NumberFormatException`;
  const { hint } = judged('[1]\nOk', '[1]\n', { run: { stderr, exitCode: 1 } });
  expect(hint).toBe('Your program crashed.');
});

test('advice on a newline is about the line that prints it', () => {
  const source = 'sys.stdout.write("Name: \\n")\nprint("Hi", input())';
  const { hint } = judged('Name: [a]\nHi a', 'Name: {eol}\n[a]\nHi a', { source });
  expect(hint).toMatch(/but you end the line\.$/);
});

const hintsOf = (...args) => judged(...args).mistakes.map(({ hint }) => hint);

test('a program that does nothing is asked whether it is the right one', () => {
  expect(judged('N? [1]\nOk', '').hint).toContain('Check that this is the right file');
});

test('what was typed is shown, though nothing is printed between the reads', () => {
  expect(judged('[5]\n[-5]\n[8]\nBye', '[5]\n[-5]\nBye').typed).toEqual(['5', '-5']);
  const [asksAgain] = judged('Go:\n[5]\n[6]\nBye', 'Go:\n[5]\nGo:\n[6]\nBye').mistakes;
  expect(asksAgain.typed).toEqual(['5']);
});

test('an extra line that is a later prompt is no skipped read', () => {
  const failure = judged('Choose:\n[x]\nAgain? [a]\nOk', 'Choose:\nAgain? [x]\nAgain? [a]\nOk');
  expect(failure.mistakes.map(({ kind }) => kind)).not.toContain('run');
});

test('a line is not said to end in the middle of a word', () => {
  const hints = hintsOf('[1]\nUnit Purchase\nPrice Date', '[1]\nUnit Price Purchase Date');
  expect(hints.join()).not.toContain('should end here');
});

test('an answer is quoted as there only if it stands so in the output', () => {
  const roots = ['[1]\nIt has one root -1.0', '[2]\nIt has two roots 1.0 and 2.0'];
  expect(judged(roots, '[1]\nOne real root: -1.0').hint).not.toContain('"one root -1.0"');
});

test('a wrong pattern of numbers is one mistake', () => {
  const pyramids = ['[3]\n    1\n  2 1 2\n3 2 1 2 3', '[2]\n  1\n2 1 2'];
  expect(hintsOf(pyramids, '[3]\n3 2 1\n2 1\n1')).toEqual([
    expect.stringContaining('as many lines'),
  ]);
});

test('the same stray word in two prompts is two strings to mend', () => {
  expect(
    hintsOf('Enter item: [1]\nEnter price: [2]', 'Enter a item: [1]\nEnter a price: [2]'),
  ).toHaveLength(2);
});

test('a prompt that should end its line should lose its space too', () => {
  expect(judged('Words:\n[a]', 'Words: [a]').hint).toContain('Leave out the space');
});

test('of two strings that may have printed a line, neither is blamed', () => {
  const source = 'print("Due:", n)\nprint(f"Due: {n}")';
  const [extra] = judged(['[1]\nOwed 0', '[2]\nOwed 1'], '[1]\nDue: 0\nOwed 0', {
    source,
  }).mistakes;
  expect(extra.source).toBeUndefined();
});

test.each([
  ["UnboundLocalError: cannot access local variable 'x'", 'before giving it a value'],
  ["KeyError: 'tea'", 'a key that the dictionary does not have'],
  ['ValueError: not enough values to unpack (expected 2, got 1)', 'more or fewer parts'],
  ['TypeError: can only concatenate str (not "int") to str', 'text with a number'],
])('%s is put in plain words', (error, words) => {
  const run = { stderr: `Traceback (most recent call last):\n${error}`, exitCode: 1 };
  expect(judged('[1]\nOk', '[1]\n', { run }).hint).toContain(words);
});

test.each([
  ['Ratio 0.25', 'Ratio 0.3', 'You round the value to 0.3, where the sample has 0.25.'],
  ['Ratio 0.25', 'Ratio 0.2513', 'the sample rounds it to 0.25, and you print 0.2513.'],
  ['Cost 2.50', 'Cost 2.5', 'write it as 2.50, with 2 decimals, not 2.5.'],
  ['At 9:05', 'At 9:5', 'write it as 05, padded with zeros, not 5.'],
  ['   17   24', '17\t24', 'You print tabs, and the sample has none'],
  ['Sum:   17', 'Sum: 17', 'You print 1 space before "17", where the sample has 3.'],
  ['Bye now?', 'Bye now {u+0008}?', 'You print a backspace'],
  ['Grade: C', 'Grade: 67', '67, which is the code of "C"'],
])('%j printed as %j says %s', (golden, did, hint) => {
  expect(judged(`[1]\n${golden}`, `[1]\n${did}`).hint).toContain(hint);
});

test('another branch is one mistake, shown whole', () => {
  const goldens = ['[0]\nNothing but 0', '[4]\nThe count is 1\nThe total is 4'];
  expect(judged(goldens, '[0]\nThe count is 0\nThe total is 0').mistakes).toMatchObject([
    { kind: 'answer', whole: { got: ['The count is 0', 'The total is 0'] } },
  ]);
});

test('a newline is not advised for a string that may stand in a loop', () => {
  const source = 'for n in row: print(n, end=" ")';
  expect(judged('[1]\n1 2 {eol}', '[1]\n1 2 {no-eol}', { source }).hint).toMatch(
    /everything else\.$/,
  );
});

test('a wrong exit code is shown with its line, and not at a slip', () => {
  const circumstances = { run: { exitCode: 1 }, source: 'print("Bye now")\nsys.exit(1)' };
  const ending = judged('[1]\nBye for now', '[1]\nBye now', circumstances).mistakes.at(-1);
  expect([ending.source.line, ending.got]).toEqual([2, undefined]);
});

test('a newline that is due when the input ends is not blamed on the prompt', () => {
  const circumstances = {
    run: { starvedAt: 12 },
    settings: { end: 'eof' },
    source: 'input("Item: ")',
  };
  const { hint, source } = judged(
    'Item: [a]\nItem: {eol}',
    'Item: [a]\nItem: {no-eol}',
    circumstances,
  );
  expect([hint, source]).toEqual([expect.stringContaining('Ctrl-D'), undefined]);
});

test('a read before the output is found, though the first line typed changes nothing', () => {
  const golden = 'Level 0\n[+0]\nLevel 0\n[+5]\nLevel 5\n[quit]';
  const failure = judged(golden, '[+0]\nLevel 0\n[+5]\nLevel 0\n[quit]\nLevel 5');
  expect(failure.mistakes.map(({ cause }) => cause)).toEqual(['read-before-prompt']);
});
