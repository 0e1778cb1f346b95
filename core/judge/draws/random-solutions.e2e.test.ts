import { check, goldenrun, PATIENT } from '../../../scripts/testing/commands';
import { example, folderWith, PROJECT, read } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { replaceOnce } from '../../../scripts/testing/replace-once';

// Seeded, so that a fault that needs one pairing shows on every run.
const SOURCE = replaceOnce(example('solutions/RockPaperScissors.java'), 'Random()', 'Random(1)');
const PERCENT = 'Math.round(10000.0 * wins / total) / 100.0';

const DRAW = 'RANDOM.nextInt(3)';
const TIES = ['(total - wins - losses)', '(total - wins)'];
const SLIPPED = SOURCE.replace('I chose the weapon: ', 'I choose the weapon:  ')
  .replace('"You lose!"', '"You loose!"')
  .replace('"Overall results:"', '"Thanks!\\nOverall results:"');
const changed = (text, replacement) => replaceOnce(SOURCE, text, replacement);

/** All that the handout leaves open, at once. */
const FREE = [
  [DRAW, '(int) (Math.random() * 3)'],
  ['duels. Type', 'duels.  Type'],
  ['duel + ":"', 'duel + ": "'],
  ['int total = 0,', 'System.out.println("Number of duels entered: " + duels); int total = 0,'],
  [PERCENT, 'String.format("%.2f", 100.0 * wins / total)'],
].reduce((source, [text, replacement]) => replaceOnce(source, text, replacement), SOURCE);

const ONLY_THE_LONG_CASE = String.raw`FAIL .* in 1 case: ninety-nine-duels\n[^]*`;
const notRandom = (words) => new RegExp(`${ONLY_THE_LONG_CASE}${words}.*\\(not-random\\)`);

/** Each program, what its feedback has, and what it has not. */
const CLASS = {
  free: [FREE, /(\d+) of \1\b/, /FAIL/],
  pairing: [
    changed(' || pair.equals("SP")', ''),
    /expected +You win!\n +got +You lose!/,
    /not-random/,
  ],
  slips: [SLIPPED, /FAIL Wording/, /FAIL (Wrong|Also)/],
  miscount: [
    replaceOnce(SLIPPED, ...TIES),
    /FAIL Wrong answer[^]*expected +ties =/,
    /(FAIL Wrong[^]*){2}/,
  ],
  cast: [
    changed(DRAW, '(int) Math.random() * 3'),
    notRandom('always chose.*casts before it'),
    /Wording/,
  ],
  favourite: [
    changed(DRAW, 'Math.max(0, RANDOM.nextInt(12) - 9)'),
    notRandom('far too often'),
    /Wording/,
  ],
};

testWith('javac')('a class of random programs is judged by the draws that each made', async () => {
  const programs = Object.entries(CLASS);
  const files = programs.map(([name, [source]]) => [
    `class/${name}/RockPaperScissors.java`,
    source,
  ]);
  const goldens = ['ninety-nine-duels', 'handout-sample', 'even-counts'].map((name) => [
    `suite/${name}.transcript`,
    read(PROJECT, `transcripts/rock-paper-scissors/${name}.transcript`),
  ]);
  const cwd = folderWith(Object.fromEntries([...files, ...goldens]));
  await goldenrun(['grade', 'suite', 'class', '--out', 'out', ...PATIENT], { cwd });
  for (const [name, [, has, lacks]] of programs) {
    const feedback = read(cwd, `out/feedback/${name}.txt`);
    expect(feedback).toMatch(has);
    expect(feedback).not.toMatch(lacks);
  }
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
