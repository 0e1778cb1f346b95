import { programs } from '../../../programs';
import { casesOf } from '../../../scripts/testing/scripted';
import { runCase } from '../../check/run-cases';
import { Runner } from '../../check/runner';
import { scriptedPlayer } from '../../check/scripted-player';
import { inventedCase } from '../derive';
import { fuzz } from './fuzz';

const FUZZING = { runs: 30, seed: '1', jobs: 2 };
const blankOf = (program) => ({ ...casesOf(['---\n---\n'])[0], reference: { program } });

/** It asks for numbers until 0, and prints what `reply` makes of each and of a die. */
const game = (reply) =>
  function* (io) {
    for (;;) {
      const answer = yield* io.askLine('N? ', { valid: ['0', '1', '2', '3'] });
      if (answer === '0') return;
      io.println(reply(Number(answer), io.random.draw(4)));
    }
  };
const told = (n, die) => `${n} and ${die}`;
const GAME = { name: 'game', random: true, run: game(told) };

test.each(programs.filter(({ name }) => name !== 'game-show').map((each) => [each.name, each]))(
  '%s is not accused of differing from itself',
  async (_, program) => {
    const player = scriptedPlayer(program.run);
    expect(await fuzz(blankOf(program), new Runner(player), FUZZING)).toBeUndefined();
    expect(player.runs).toHaveLength(FUZZING.runs);
  },
);

test("a random program's sure fault shrinks to the line that shows it", async () => {
  const player = scriptedPlayer(game((n, die) => told(n === 2 ? 5 : n, die)));
  expect(await fuzz(blankOf(GAME), new Runner(player), FUZZING)).toMatchObject({
    typed: ['2', '0'],
    isByChance: false,
  });
});

test('a fault that needs a certain draw is saved under a seed that shows it', async () => {
  const player = scriptedPlayer(game((n, die) => told(n, die === 3 ? 9 : die)));
  const { golden, isByChance } = await fuzz(blankOf(GAME), new Runner(player), FUZZING);
  const { failure } = await runCase(inventedCase(blankOf(GAME), golden), new Runner(player));
  expect([isByChance, failure !== undefined]).toEqual([true, true]);
});

test('what only a shortcut gets wrong is no fault', async () => {
  const player = { ...scriptedPlayer(game(() => '!')), withoutShortcut: scriptedPlayer(GAME.run) };
  expect(await fuzz(blankOf(GAME), new Runner(player), FUZZING)).toBeUndefined();
});
