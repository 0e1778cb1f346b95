import { AS_PAIR, casesOf } from '../../scripts/testing/scripted';
import { buildBest } from './best-build';
import { checkParts } from './check-parts';
import { suiteParts } from './parts';
import { runCase, runCases } from './run-cases';
import { Runner } from './runner';
import { hang, scriptedPlayer } from './scripted-player';

/** A program that reads a line, and prints what `reply` makes of it. */
const replying = (reply, prompt = '') =>
  scriptedPlayer(function* (io) {
    io.println(reply(yield* io.askLine(prompt)));
  });

async function failuresOf(cases, player) {
  const outcomes = await runCases(cases, new Runner(player), { jobs: 1 });
  return cases.map((each) => outcomes.get(each).failure);
}
const passesOf = async (cases, player) => (await failuresOf(cases, player)).map((each) => !each);

const GOT = ['[1]\nGot 1', '[2]\nGot 2', '[3]\nGot 3'];
const right = (n) => `Got ${n}`;

describe('a shortcut', () => {
  async function outcome(withShortcut, without) {
    const plain = replying(without);
    const passes = await passesOf(casesOf(GOT), {
      ...replying(withShortcut),
      withoutShortcut: plain,
    });
    return { passes, plainRuns: plain.runs.length };
  }

  test('is not doubted while all cases pass', async () => {
    expect(await outcome(right, right)).toEqual({ passes: [true, true, true], plainRuns: 0 });
  });

  test('is confirmed by one case for each mistake', async () => {
    const typo = (n) => `got ${n}`;
    expect(await outcome(typo, typo)).toEqual({ passes: [false, false, false], plainRuns: 1 });
  });

  test('that disagrees once is left for all cases', async () => {
    const [fast, plain] = ['1', '3'].map((wrong) => (n) => (n === wrong ? '' : right(n)));
    expect(await outcome(fast, plain)).toEqual({ passes: [true, true, false], plainRuns: 3 });
  });
});

describe('under match: answers', () => {
  const squares = () =>
    casesOf(['---\nanswers: ["9"]\n---\n[3]\n9', '---\nanswers: ["4"]\n---\n[2]\n4'], {
      settings: { match: 'answers' },
    });

  test('a number in a line that every case gets is no rival, also for a case alone', async () => {
    const chatty = replying((n) => `Area: ${n * n}\nA square has 4 sides`);
    expect(await passesOf(squares(), chatty)).toEqual([true, true]);
    expect(await passesOf(squares().slice(0, 1), chatty)).toEqual([true]);
  });

  test('it is no answer either', async () => {
    expect(
      await passesOf(
        squares(),
        replying(() => '4 or 9'),
      ),
    ).toEqual([false, false]);
  });

  test("a prompt does not swallow a pair's answer", async () => {
    const pairs = casesOf(['[1]\nodd', '[2]\neven'], {
      golden: AS_PAIR,
      settings: { match: 'answers' },
    });
    const parity = (words) => replying((n) => words[n % 2], 'Type a number');
    expect(await passesOf(pairs, parity(['even', 'odd']))).toEqual([true, true]);
    expect(await passesOf(pairs, parity(['odd', 'even']))).toEqual([false, false]);
  });
});

describe('an input with no last newline', () => {
  const cases = () => casesOf(['[1]{no-eol}\nGot 1', '[2]{no-eol}\nGot 2']);
  const choosing = (without, withNewline) => ({
    ...replying(right),
    play: (testCase) =>
      replying(testCase.golden.inputs[0].text.endsWith('\n') ? withNewline : without).play(
        testCase,
      ),
  });

  test.each([
    ['makes every case right', () => 'Got', right, true],
    ['ends an endless loop', hang, () => 'Got 0', true],
    ['mends only some', () => 'Got', () => 'Got 1', false],
  ])('is blamed or not, where the newline %s', async (_, without, withNewline, isBlamed) => {
    const [failure] = await failuresOf(cases(), choosing(without, withNewline));
    expect(failure.mistakes.some(({ hint }) => hint.includes('newline'))).toBe(isBlamed);
  });
});

describe('a case alone', () => {
  const PARITY = ['N? [1]\nIt is odd.', 'N? [2]\nIt is even.'];

  test.each([
    ['presentation', (n) => (n % 2 ? 'ODD' : 'EVEN')],
    ['answer', () => 'It is ODD.'],
  ])('has the kind %s, as in its suite', async (kind, reply) => {
    for (const cases of [casesOf(PARITY), casesOf(PARITY).slice(0, 1)]) {
      const [failure] = await failuresOf(cases, replying(reply, 'N? '));
      expect(failure.mistakes.at(-1).kind).toBe(kind);
    }
  });

  test('runs no other if it is to be brief', async () => {
    const player = replying(() => 'It is ODD.', 'N? ');
    await runCase(casesOf(PARITY)[0], new Runner(player));
    expect(player.runs).toHaveLength(1);
  });
});

test('a constant answer earns no credit beside {any} either', async () => {
  const cases = casesOf([
    'N? [1]\nId {any}\nThe sum is 5',
    'N? [2]\nThe sum is 7',
    'N? [3]\nThe sum is 9',
  ]);
  const [failure] = await failuresOf(
    cases,
    replying(() => 'Id x7\nthe sum is 5', 'N? '),
  );
  expect(failure.mistakes).toMatchObject([
    { cause: 'letter-case', kind: 'presentation' },
    { hint: expect.stringContaining('the same one whatever is typed'), kind: 'answer' },
  ]);
});

test('hidden cases run last', async () => {
  const player = replying(right);
  await passesOf(casesOf([`---\nvisibility: hidden\n---\n${GOT[0]}`, GOT[1]]), player);
  expect(player.runs.map(({ output }) => output)).toEqual(['Got 2\n', 'Got 1\n']);
});

test('of several ways to build, the best counts, and the others are closed', async () => {
  const closed = [];
  const replies = { wrong: () => '0', worded: (n) => `got ${n}`, right, unneeded: right };
  const { plan } = await buildBest(
    ['wrong', 'worded', 'no compiler', 'right', 'unneeded'],
    suiteParts(casesOf(GOT))[0],
    async (name) => {
      if (!replies[name]) throw new Error(name);
      return new Runner({ ...replying(replies[name]), close: () => closed.push(name) });
    },
  );
  expect([plan, closed]).toEqual(['right', ['wrong', 'worded']]);
});

test("a failed build fails each case, and gives the compiler's message once", async () => {
  const build = async () => ({ hint: 'It does not compile.', detail: 'error: x' });
  const results = await checkParts(suiteParts(casesOf(GOT)), build, { jobs: 1 });
  expect([...results.values()].map(({ cause, detail }) => [cause, detail])).toEqual([
    ['build', 'error: x'],
    ['build', undefined],
    ['build', undefined],
  ]);
});
