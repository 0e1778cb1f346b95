import { check, goldenrun } from '../../../scripts/testing/commands';
import { example, folderWith, PROJECT, read } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';

// Seeded, so that a fault that needs one pairing shows on every run.
const SOURCE = replaceOnce(example('solutions/RockPaperScissors.java'), 'Random()', 'Random(1)');
const PERCENT = 'Math.round(10000.0 * wins / total) / 100.0';

async function failuresWith(text, replacement) {
  const cwd = folderWith({ 'RockPaperScissors.java': replaceOnce(SOURCE, text, replacement) });
  const { cases } = await check(cwd, 'rock-paper-scissors', '--solution', '.');
  return cases.filter(({ status }) => status === 'failed');
}

testWith('javac').each([
  ['another generator', 'RANDOM.nextInt(3)', '(int) (Math.random() * 3)'],
  ['two spaces between sentences', 'duels. Type', 'duels.  Type'],
  ['a space after the heading', 'duel + ":"', 'duel + ": "'],
  [
    'the count said back',
    'int total = 0,',
    'System.out.println("Number of duels entered: " + duels); int total = 0,',
  ],
  ['two decimals', PERCENT, 'String.format("%.2f", 100.0 * wins / total)'],
])('passes with %s', async (_, text, replacement) => {
  expect(await failuresWith(text, replacement)).toEqual([]);
});

testWith('javac')('one wrong pairing fails, with the text for its own draws', async () => {
  expect(await failuresWith(' || pair.equals("SP")', '')).toContainEqual(
    expect.objectContaining({
      name: 'rock-paper-scissors/ninety-nine-duels',
      expected: expect.objectContaining({ text: 'You win!' }),
      got: expect.objectContaining({ text: 'You lose!' }),
    }),
  );
});

testWith('javac')('two slips and an extra line turn no draw, and hide no bug', async () => {
  const slipped = SOURCE.replace('I chose the weapon: ', 'I choose the weapon:  ')
    .replace('"You lose!"', '"You loose!"')
    .replace('"Overall results:"', '"Thanks!\\nOverall results:"');
  const answersIn = async (source) => {
    const cwd = folderWith({ 'RockPaperScissors.java': source });
    const { cases } = await check(cwd, 'rock-paper-scissors', '--solution', '.');
    expect(cases.every(({ status }) => status === 'failed')).toBe(true);
    const costly = cases.flatMap(({ mistakes }) => mistakes).filter(isCostly);
    return [...new Set(costly.map(({ place }) => place.replace(/\d+/, 'N')))];
  };
  const isCostly = ({ kind }) => kind !== 'presentation';
  expect(await answersIn(slipped)).toEqual([]);
  const miscounted = replaceOnce(slipped, '(total - wins - losses)', '(total - wins)');
  expect(await answersIn(miscounted)).toEqual(['ties = N']);
});

testWith('javac')('a miscounted total fails', async () => {
  const failures = await failuresWith('(total - wins - losses)', '(total - wins)');
  expect(failures.at(0)).toMatchObject({ cause: 'number', place: expect.stringMatching(/^ties/) });
});

testWith('javac').each([
  ['always chose R', '1'],
  ['casts before it multiplies', '(int) Math.random() * 3'],
  ['never chose S', '1 + RANDOM.nextInt(2)'],
  ['kept repeating', '"RPS".indexOf(user)'],
])('not-random: %s, on the one long case', async (hint, draw) => {
  expect(await failuresWith('RANDOM.nextInt(3)', draw)).toMatchObject([
    {
      name: 'rock-paper-scissors/ninety-nine-duels',
      cause: 'not-random',
      hint: expect.stringContaining(hint),
    },
  ]);
});

test('our own program is held to its seed', async () => {
  const cwd = folderWith();
  const words = ['record', 'a.transcript', '--program', 'rock-paper-scissors', '--seed', '1'];
  await goldenrun(words, { cwd, input: `21 ${'R '.repeat(21)}n\n` });
  const reseeded = folderWith({
    'a.transcript': read(cwd, 'a.transcript').replace('seed: 1', 'seed: 2'),
  });
  expect((await check(reseeded, '.')).failed).toBe(1);
});

describe("an instructor's own reference", () => {
  const cwd = `${PROJECT}/examples/number-guess`;

  test('plays, records and replays', async () => {
    const input = '50\n0\n25\n12\n101\n18\nn\n';
    const played = await goldenrun(['play', 'reference.mjs', '--seed', '1'], { cwd, input });
    expect(played.stdout).toContain('Correct! Guesses: 6');

    const copy = folderWith({ 'reference.mjs': example('number-guess/reference.mjs') });
    const words = ['record', 'suite/a.transcript', '--program', 'reference.mjs', '--seed', '1'];
    await goldenrun(words, { cwd: copy, input });
    expect(read(copy, 'suite/a.transcript')).toBe(
      example('number-guess/one-round.transcript').replace('reference', '../reference'),
    );
    expect((await check(copy, 'suite')).passed).toBe(1);
  });

  testWith('python3')('a draw out of range is not called a wrong calculation', async () => {
    const die = folderWith({
      'die.mjs':
        'export default { random: true, *run(io) { io.println(`Rolled ${1 + io.random.draw(6)}`) } }',
      'a.transcript': '---\nprogram: die.mjs\n---\nRolled 3',
      'zero.py': 'print("Rolled 0")',
    });
    const { cases } = await check(die, '.', '--solution', 'zero.py');
    expect(cases[0].hint).toContain('check the range of your random number');
  });

  test.each(['', 'yield'])('a question asked with %j for yield* is named', async (keyword) => {
    const reference = `export default { *run(io) { while ((${keyword} io.askLine('Go? ')) !== 'y'); } }`;
    const options = { cwd: folderWith({ 'r.mjs': reference }), input: 'y\n' };
    expect(await goldenrun(['play', 'r.mjs'], options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('asks "Go? " without yield*'),
    });
  });

  testWith('python3')('passes a solution whose secret decides what is typed', async () => {
    expect(await check(cwd, '.', '--solution', 'guess.py')).toMatchObject({ passed: 2, failed: 0 });
  });

  testWith('python3')('blames a miscount, not the crash on what was typed after it', async () => {
    const miscounts = replaceOnce(example('number-guess/guess.py'), 'None, 0', 'None, 1');
    const solution = folderWith({
      'guess.py': replaceOnce(miscounts, 'random.randint(1, 100)', '77'),
    });
    const { cases } = await check(cwd, '.', '--solution', solution);
    expect(cases.map(({ cause }) => cause)).toEqual(['number', 'number']);
  });
});

testWith('python3')('a reference whose first answer never ends is named', async () => {
  const cwd = folderWith({
    'r.mjs': `export default { random: true, *run(io) {
      while ((yield* io.askLine('? ', { valid: ['y', 'n'] })) !== 'n' && io.random.draw(2) > 0);
    } }`,
    'a.transcript': '---\nprogram: r.mjs\nseed: 1\n---\n? [y]\n',
    'a.py': 'while input("? ") != "n": pass',
  });
  expect((await goldenrun(['check', '.', 'a.py'], { cwd })).stderr).toContain(
    'must lead to the end',
  );
});
