// The hints that rest on what is known of a language, put to the judge alone.
import { casesOf, runLike } from '../../../scripts/testing/scripted';
import { judge, sourceOf } from '..';
import { pretty } from '../report/pretty';
import { decodeText } from '../../support/text';
import { COMMAND_SOURCE } from '../../languages/commands/source';
import { languageOf } from '../../languages/languages';

/** The first of the `files` is the program, and it does `did` on the first golden. */
function reportFor(goldens, did, files, run = {}, settings = {}) {
  const texts = [goldens].flat();
  const handedIn = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const [[name, bytes]] = handedIn;
  const source = sourceOf(new Map([[name, decodeText(bytes)]]), languageOf(name).traits, handedIn);
  const runs = texts.map((text, at) => (at === 0 ? runLike(did, run) : runLike(text)));
  return judge(casesOf(texts, { settings }), runs, source);
}
const said = (...args) => pretty(reportFor(...args));
const crash = (stderr) => ({ stderr, exitCode: 1 });

describe('under a seed', () => {
  const seeded = (dialogue) => `---\nseed: 1\n---\n${dialogue}`;
  const DREW = { seedUse: { drew: 0 } };

  test.each([
    ['Rolled 3', 'Rolled 5', 'print("Rolled", roll)'],
    ['Rolled 3', 'Your die shows 5', 'print("Your die shows", roll)'],
    ['heads', 'tails', 'print(choice("heads tails".split()))'],
    ['It is heads', 'It is tails', 'print("It is heads" if toss else "It is tails")'],
    ['It is heads', 'It is tails', `print(f"It is {'heads' if toss else 'tails'}")`],
    ['You drew a 7', 'You drew a King', 'cards = ["King"]\nprint("You drew a", card)'],
    ['You got 17!', 'You got blackjack!', 'print("You got blackjack!")\nprint(f"You got {n}!")'],
    ['Password: xkcd', 'Password: qwrt', 'print("Password:", made)'],
    ['Go? [5]\nLow\nGo? [9]\nRight', 'Go? [5]\nRight', 'input("Go? ")\nprint("Low", "Right")'],
  ])('other draws may give %j for %j', (golden, did, source) => {
    expect(said(seeded(golden), did, { 'a.py': source }, DREW)).toContain('your draws matter');
  });

  test.each([
    ['[39]\nYou found 39!', '[39]\nYou found it!', 'print("You found it!")'],
    ['You won in 4 tries', 'You won in a few tries', 'print("You won in a few tries")'],
    ['Rolled 3', 'rolled  3', 'print("rolled ", roll)'],
    ['Rolled 3', 'Rolled 3.0', 'print("Rolled", float(roll))'],
    ['Rolled 3', 'Rolled', 'print("Rolled")'],
    ['Rolled 3', 'debug 3\nRolled 3', 'print("debug", roll)\nprint("Rolled", roll)'],
    ['Rolled 3\nGoodbye', 'Rolled 3', 'print("Rolled", roll)'],
    ['Rolled 3\nYou win', 'Rolled 3\nVictory', 'print("Rolled", roll)\nprint("Victory")'],
    ['Rolled 3\nBye', 'Rolled 3', 'print("Bye" + 1)', crash('Traceback (most recent call')],
    ['Pot: 10\nRolled 3', 'Pot: 11\nRolled 3', 'print("Pot:", 11)', { seedUse: { drew: 8 } }],
  ])('no draw gives %j for %j', (...[golden, did, source, run]) => {
    expect(said(seeded(golden), did, { 'a.py': source }, { ...DREW, ...run })).not.toContain(
      'seed',
    );
  });

  test.each([
    ['a.py', '\nrandom.seed(42)', { 'own-seed': 0 }, 'a seed of its own in line 2 of a.py'],
    ['A.java', 'Random r = new Random(7);', { 'own-seed': 0 }, 'use new Random() with no seed'],
    ['a.c', 'srand(1); rand();', { 'own-seed': 0 }, 'call srand(time(NULL))'],
    ['a.c', 'int n = rand() % 6;', {}, 'line 1 of a.c draws from a generator that is never seeded'],
    ['a.py', 'secrets.randbelow(6)', {}, 'does not reach secrets'],
    [
      'a.py',
      'random.randrange(2**64)',
      { drew: 0, 'wide-draw': 0 },
      'one of your draws is too wide',
    ],
    ['a.py', 'int(random.random() * 10**18)', { drew: 0 }, 'line 1 of a.py is too wide'],
    ['a.js', 'Math.floor(Math.random() * 2 ** 53)', { drew: 0 }, 'line 1 of a.js is too wide'],
    ['a.js', 'const TOP = 1e15;\nMath.random() * TOP', { drew: 0 }, 'line 2 of a.js is too wide'],
    ['a.js', 'Number.MAX_SAFE_INTEGER * Math.random()', { drew: 0 }, 'too wide'],
    ['A.java', '(long) (Math.random() * 1_000_000_000_000L)', { drew: 0 }, 'too wide'],
    ['A.java', '(long) (dice.nextDouble() * (1L << 40))', { drew: 0 }, 'too wide'],
  ])('%s: %j is named beside any mistake', (file, source, seedUse, words) => {
    for (const did of ['Rolled 5\nBye', 'rolled 3\nBye!'])
      expect(said(seeded('Rolled 3\nBye'), did, { [file]: source }, { seedUse })).toContain(words);
  });

  test.each(['2 ** 32', '1000000000', '1e9', '6'])('a range of %s is not too wide', (range) => {
    const files = { 'a.js': `const far = 1e15; Math.random() * ${range}` };
    expect(said(seeded('Rolled 3'), 'Rolled 5', files, DREW)).not.toContain('wide');
  });

  test('a program that takes nothing from the seed is told so', () => {
    const files = { 'a.py': 'print("Rolled", time_ns() % 6)' };
    expect(said(seeded('Rolled 3'), 'Rolled 5', files)).toContain('drew no number from it');
    const { cases } = judge(casesOf([seeded('Rolled 3')]), [runLike('Rolled 5')], COMMAND_SOURCE);
    expect(cases[0].hint).toContain('GOLDENRUN_SEED');
  });
});

describe('the locale', () => {
  const PRINTS = { 'A.java': 'out.printf("Sum: %,.2f%n", in.nextDouble());' };
  const MISMATCH = crash('Exception in thread "main" java.util.InputMismatchException');

  test.each([
    ['[3]\nSum: 7,00', '[3]\nSum: 7.00'],
    ['[3]\nSum: 1.234,50', '[3]\nSum: 1,234.50'],
    ['[3,50]\nSum: 7,00', '[3,50]\n', MISMATCH],
    ['[3.50]\nSum: 7.00', '[3.50]\n', MISMATCH, { locale: 'de-DE' }],
    ['[3]\nSum: 7.00', '[3]\nSum: 7,00', {}, { locale: 'fr-FR' }],
  ])('is named where %j comes out as %j', (...[golden, did, run, settings]) => {
    expect(reportFor(golden, did, PRINTS, run, settings).cases[0].mistakes[0]).toMatchObject({
      reason: 'locale',
      hint: expect.stringContaining(`locale ${settings?.locale ?? 'en-US'}`),
    });
  });

  test.each([
    ['[3]\nSum: 7,00', '[3]\nSum: 7.00', { 'a.py': 'print("Sum: {:.2f}".format(n))' }],
    [
      '[3]\nSum: 7,5',
      '[3]\nSum: 7.5',
      { 'A.java': 'out.printf("%d", n); out.println("Sum: " + sum);' },
    ],
    ['[3]\nSum: 7,00', '[3]\nSum: 7.00', PRINTS, {}, { locale: 'de-DE' }],
    ['[3]\nSum: 7.00', '[3]\nSum: 8.00', PRINTS],
    ['[3.50]\nSum: 7.00', '[3.50]\n', PRINTS, MISMATCH],
    ['[3,50]\nSum: 7,00', '[3,50]\n', { 'A.java': 'in.nextInt();' }, MISMATCH],
  ])('is not the cause of %j as %j in %j', (...args) => {
    expect(said(...args)).not.toContain('locale');
  });
});

test.each([
  ['EUC-KR', '제곱', 'c1a6b0f6'],
  ['Windows-1251', 'Сумма', 'd1f3ecece0'],
  ['Shift_JIS', '合計', '8d878c76'],
  ['Windows-1250', 'Součet', '536f75e86574'],
  ['other than UTF-8', 'Итог', 'd1f3ecece0'],
])('a source saved in %s is named where its text is garbled', (page, word, hex) => {
  const saved = Buffer.from(hex, 'hex');
  const files = { 'a.py': Buffer.concat([Buffer.from('print("'), saved, Buffer.from(': 25")')]) };
  expect(said(`${word}: 25`, `${decodeText(saved)}: 25`, files)).toContain(`encoding ${page}`);
});

test('a wrong accent in UTF-8, or a right one in Windows-1252, is no matter of encoding', () => {
  expect(said('Café: 2', 'Cafè: 2', { 'a.py': 'print("Cafè:")' })).not.toContain('encoding');
  const files = { 'a.py': Buffer.from('print("Café:")', 'latin1') };
  expect(said('Café: 2', 'Café: 3', files)).not.toContain('encoding');
});

describe('a file named like a standard module', () => {
  const trace = (end) => crash(`Traceback (most recent call last):\n${end}`);
  const beside = (name) => ({ 'a.py': 'import statistics', [name]: 'input("Old exercise? ")' });

  test.each([
    [
      { 'random.py': 'import random' },
      "AttributeError: partially initialized module 'random' has no attribute 'randint'",
    ],
    [beside('numbers.py'), "AttributeError: module 'numbers' has no attribute 'Number'"],
    [beside('string.py'), "ImportError: cannot import name 'Template' from 'string' (string.py)"],
    [
      beside('email.py'),
      "ModuleNotFoundError: No module named 'email.utils'; 'email' is not a package",
    ],
    [beside('decimal.py'), '  File "/work/decimal.py", line 1\nValueError: bad'],
  ])('is named after a crash: %j', (files, error) => {
    const hint = `${Object.keys(files).at(-1)} has the same name as the standard module`;
    expect(said('Mean: 2', '', files, trace(error))).toContain(hint);
  });

  test('is named where it has printed', () => {
    expect(said('N? [1]', 'Old exercise? [1]', beside('numbers.py'))).toContain('Rename');
  });

  test('is not blamed for another fault', () => {
    const error = trace('  File "/work/queue.py", line 1\nZeroDivisionError: by zero');
    expect(said('Mean: 2', '', { 'queue.py': '1 / 0' }, error)).not.toContain('Rename');
    expect(said('Mean: 2', 'Mean: 3', beside('numbers.py'))).not.toContain('Rename');
  });
});

test.each([
  [
    'Go? [y]\nN? [1]\nGo? [n]\nDone',
    'Go? [y]\nN? [1]\nGo? What?\nGo? [n]\nDone',
    { 'A.java': 'for (;;) { go = in.nextLine();\nin.nextDouble(); }' },
    'Line 2 of A.java leaves its newline behind',
  ],
  [
    'A? [Ada L]\nB? [x]\nDone',
    'A? [Ada L]\nB? Done',
    { 'a.cpp': 'string a; cin >> a;' },
    'Line 1 of a.cpp reads one word',
  ],
  ['123456789', '123456792', { 'A.java': 'float x;' }, 'Line 1 of A.java uses a float'],
  ['Hi\nDone', 'Hi/nDone', { 'a.c': 'printf("Hi/n");' }, 'Line 1 of a.c has /n'],
])('%j, done as %j by %j, points at its line', (golden, did, files, words) => {
  expect(said(golden, did, files)).toContain(words);
});

describe('forbid', () => {
  const BANNING = '---\nforbid: { "python": ["sum", "max"], "java": ["print"] }\n---\nSum: 3';
  const FILES = { 'a.py': '\nprint("Sum:", sum(all))' };

  test('costs the case that has the key, though its output is right', () => {
    const report = reportFor([BANNING, 'Sum: 3'], 'Sum: 3', FILES);
    expect(report.cases).toMatchObject([
      { cause: 'forbidden', source: { file: 'a.py', line: 2 }, mistakes: [{ kind: 'run' }] },
      { status: 'passed' },
    ]);
    expect(pretty(report)).toContain('1 of 2 passed: 1 forbidden name');
  });

  test('comes before the other mistakes, and hides none', () => {
    const [{ mistakes }] = reportFor(BANNING, 'sum: 3', FILES).cases;
    expect(mistakes.map(({ cause }) => cause)).toEqual(['forbidden', 'letter-case']);
  });
});

describe("a compiler's warning", () => {
  const source = sourceOf(new Map([['a.c', '']]), languageOf('a.c').traits);
  const warning = (name, text = 'it is odd') => ({ file: 'a.c', line: 1, name, text });
  const hintWith = (warnings, did, run = {}) =>
    judge(casesOf(['Sum: 3']), [runLike(did, run)], source, warnings).cases[0].hint;

  test.each([
    [true, warning('uninitialized'), 'Sum: 7'],
    [false, warning('uninitialized'), '', { limit: 'timeout' }],
    [true, warning('maybe-uninitialized'), 'Sum: 32767'],
    [false, warning('maybe-uninitialized'), 'Sum: 7'],
    [true, warning('infinite-recursion'), '', { limit: 'timeout' }],
    [false, warning('format', 'too many arguments for format'), 'Sum: 7'],
    [false, warning('unused-variable'), 'Sum: 7'],
  ])('is offered (%s): %j for %j', (...[isOffered, given, did, run]) => {
    expect(hintWith([given], did, run).includes('warns of line 1 of a.c')).toBe(isOffered);
  });

  test('names every unset variable of a line', () => {
    const warnings = ['a', 'b'].map((name) => warning('uninitialized', `${name} is unset`));
    expect(hintWith(warnings, 'Sum: 7')).toContain('a is unset; b is unset');
  });
});
