import { Branch } from '../../core/judge/draws/branch';
import { createIo } from '../../core/runtime/io';
import { seededRandom } from '../../core/runtime/random';
import { GAMES } from './games';
import { playDigit } from './games/dice-game';
import { playRolls } from './games/let-em-roll';
import { dropChip } from './games/plinko';
import { playPunches } from './games/punch-a-bunch';
import { cardsToGo, drawSuit } from './games/race-to-the-finish';
import { playTurn } from './games/showcase-showdown';
import { BIG_DEAL, CAR } from './prizes';

const game = (number) => (io) => GAMES[number - 1].play(io, 0);
const winsCar = ({ name }) => Number(name?.includes(CAR.name) ?? false);

/** Plays once. `answer` sees the question, and all that was printed. */
function playOnce(dialogue, answer, random) {
  let output = '';
  const print = (text) => (output += text);
  const playing = dialogue(createIo({ print, random, flags: {}, either: (ours) => ours }));
  let step = playing.next();
  while (!step.done) step = playing.next(answer(step.value, output));
  return step.value;
}

/** The exact chance of each result, by walking every sequence of draws. */
function chances(play) {
  const found = new Map();
  const branch = new Branch();
  do {
    const result = branch.follow(({ random }) => play(random), undefined);
    const chance = branch.steps.reduce((product, { of }) => product / of, 1);
    found.set(result, (found.get(result) ?? 0) + chance);
  } while (branch.advance());
  return [...found];
}

const mean = (play) => chances(play).reduce((sum, [value, chance]) => sum + value * chance, 0);
const exactly = (dialogue, answer, value) =>
  mean((random) => value(playOnce(dialogue, answer, random)));

/** Where walking is too slow: seeded plays must come within four standard errors. */
function expectSimulated(dialogue, answer, wins, chance, plays = 10_000) {
  const random = seededRandom('odds');
  let won = 0;
  for (let play = 0; play < plays; play++) won += wins(playOnce(dialogue, answer, random));
  const standardError = Math.sqrt((chance * (1 - chance)) / plays);
  expect(Math.abs(won / plays - chance)).toBeLessThan(4 * standardError);
}

const lastChoice = ({ answers }) => answers.valid.at(-1);
const yesNo = (word) => (question) =>
  question.answers.valid.includes(word) ? word : lastChoice(question);

test('Three Doors: switching wins 2/3, staying 1/3', () => {
  expect(exactly(game(1), yesNo('y'), winsCar)).toBeCloseTo(2 / 3, 12);
  expect(exactly(game(1), yesNo('n'), winsCar)).toBeCloseTo(1 / 3, 12);
});

test('Ten Tiles: the car 1/45', () => {
  expectSimulated(game(2), lastChoice, winsCar, 1 / 45, 20_000);
});

test('Three of a Kind: 1/10', () => {
  expect(exactly(game(4), yesNo('n'), winsCar)).toBeCloseTo(1 / 10, 12);
});

test('Race to the Finish: hearts 52291661/907162228', () => {
  const known = new Map();
  function heartsFrom(drawn) {
    const home = Object.keys(drawn).find((suit) => cardsToGo(drawn, suit) === 0);
    if (home) return Number(home === 'hearts');
    const key = JSON.stringify(drawn);
    if (!known.has(key)) {
      const afterCard = (suit) => heartsFrom({ ...drawn, [suit]: drawn[suit] + 1 });
      known.set(
        key,
        mean((random) => afterCard(drawSuit(random, drawn))),
      );
    }
    return known.get(key);
  }
  const chance = 52291661 / 907162228;
  expect(heartsFrom({ hearts: 0, spades: 0, diamonds: 0, clubs: 0 })).toBeCloseTo(chance, 12);
  expectSimulated(game(5), yesNo('n'), winsCar, chance, 3000);
});

test.each(BIG_DEAL)('Big Deal: $name 1/3', (prize) => {
  const isIt = ({ name }) => Number(name === prize.name);
  expect(exactly(game(6), yesNo('y'), isIt)).toBeCloseTo(1 / 3, 12);
});

test("Let 'em Roll: 1/32, 243/1024 and 16807/32768 by the rolls", () => {
  const rolls = (count) => (io) => playRolls(io, count);
  expect(exactly(rolls(1), yesNo('y'), winsCar)).toBeCloseTo(1 / 32, 12);
  expectSimulated(rolls(2), yesNo('y'), winsCar, 243 / 1024);
  expectSimulated(rolls(3), yesNo('y'), winsCar, 16807 / 32768);
});

test('Plinko: $10,000 from the centre 231/1024', () => {
  const top = mean((random) => Number(dropChip(random, 5).dollars === 10_000));
  expect(top).toBeCloseTo(231 / 1024, 12);
});

test('Dice Game: the best calls win 625/1296', () => {
  const best = ({ prompt }) => (/roll a [123]/.test(prompt) ? 'h' : 'l');
  const oneDigit = exactly(playDigit, best, ({ isRight }) => Number(isRight));
  expect(oneDigit ** 4).toBeCloseTo(625 / 1296, 12);
  expectSimulated(game(9), best, winsCar, 625 / 1296, 5000);
});

test('Lucky Seven: the best play wins 1225/6561', () => {
  const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const plans = new Map();
  function plan(purse, left) {
    if (purse < 1 || left === 0) return { ways: Number(purse >= 1) };
    if (!plans.has(`${purse} ${left}`)) {
      const waysAfter = (guess) =>
        DIGITS.reduce(
          (sum, digit) => sum + plan(purse - Math.abs(digit - guess), left - 1).ways,
          0,
        );
      const options = DIGITS.map((guess) => ({ guess, ways: waysAfter(guess) }));
      plans.set(`${purse} ${left}`, options.sort((a, b) => b.ways - a.ways)[0]);
    }
    return plans.get(`${purse} ${left}`);
  }
  const best = ({ prompt }, output) =>
    String(plan(Number(/\$(\d)/.exec(prompt)[1]), 5 - output.split('The digit is').length).guess);
  expect(exactly(game(10), best, winsCar)).toBeCloseTo(1225 / 6561, 12);
});

test('Punch-a-Bunch: the mean slip is $2,060', () => {
  const slip = exactly(
    (io) => playPunches(io, 1),
    lastChoice,
    ({ dollars }) => dollars,
  );
  expect(slip).toBeCloseTo(2060, 8);
});

test('Showcase Showdown: the best play wins 30.82%, 32.96% and 36.22% by seat', () => {
  const wins = [0, 0, 0];
  function spinOn(scores, chance) {
    if (scores.length === 3) {
      // A spin-off is fair to all in it.
      const leaders = [0, 1, 2].filter((seat) => scores[seat] === Math.max(...scores));
      return leaders.forEach((seat) => (wins[seat] += chance / leaders.length));
    }
    const turn = (io) => playTurn(io, 'Computer', false, scores);
    for (const [score, share] of chances((random) => playOnce(turn, undefined, random))) {
      spinOn([...scores, score], chance * share);
    }
  }
  spinOn([], 1);
  expect(wins.map((chance) => (100 * chance).toFixed(2))).toEqual(['30.82', '32.96', '36.22']);
});
