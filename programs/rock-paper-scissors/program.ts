import { parseInteger, pick, type Dialogue, type Io, type Program } from '../../core/runtime';
import { AGAIN_ANSWERS, DUELS_ANSWERS, WEAPON_ANSWERS } from './answers';
import {
  isDuelCount,
  outcomeFor,
  parseWeapon,
  WEAPONS,
  winPercentage,
  type RoundResult,
  type Weapon,
} from './rules';
import * as text from './strings';

export const program: Program = {
  name: 'rock-paper-scissors',
  summary: 'Duels of rock, paper, scissors against the computer.',
  random: true,
  mustVary: WEAPONS,
  *run(io) {
    io.println(text.introduction(sentenceGap(io)));
    const duels = yield* getDuels(io);
    // The handout has students add this line, and never tells them to remove it.
    /* istanbul ignore if -- Only another's solution prints it, so no golden of ours can. */
    if (io.either(false, true)) io.println(text.duelsEntered(duels));
    yield* playManyGames(io, duels);
  },
};

/** The handout's copy has collapsed runs of spaces, so another's solution may print one or two. */
function sentenceGap(io: Io): string {
  return io.either(' ', '  ');
}

function* getDuels(io: Io): Dialogue<number> {
  for (;;) {
    const duels = parseInteger(yield* io.askToken(text.DUELS_PROMPT, DUELS_ANSWERS));
    if (duels !== undefined && isDuelCount(duels)) return duels;
    io.println(text.invalidDuels(sentenceGap(io)));
  }
}

function* playManyGames(io: Io, duels: number): Dialogue<void> {
  let totalDuels = 0;
  let wins = 0;
  let losses = 0;
  // The handout's copy cannot show a space at the end of a line.
  const afterHeading = io.either('', ' ');
  do {
    for (let duel = 1; duel <= duels; duel++) {
      io.println(text.duelHeading(duel) + afterHeading);
      const outcome = yield* playDuel(io);
      totalDuels++;
      if (outcome === 'win') wins++;
      if (outcome === 'loss') losses++;
    }
  } while (yield* playAgain(io));
  reportStats(io, totalDuels, wins, losses);
}

function* playDuel(io: Io): Dialogue<RoundResult> {
  const user = yield* getUserWeapon(io);
  const outcome = outcomeFor(user, getRandomWeapon(io));
  io.println(text.OUTCOMES[outcome]);
  return outcome;
}

function* getUserWeapon(io: Io): Dialogue<Weapon> {
  for (;;) {
    const weapon = parseWeapon(yield* io.askToken(text.WEAPON_PROMPT, WEAPON_ANSWERS));
    if (weapon) return weapon;
  }
}

function getRandomWeapon(io: Io): Weapon {
  const weapon = pick(io.random, WEAPONS);
  io.println(text.computerChose(weapon));
  return weapon;
}

function* playAgain(io: Io): Dialogue<boolean> {
  const answer = yield* io.askToken(text.AGAIN_PROMPT, AGAIN_ANSWERS);
  return answer === 'y' || answer === 'Y';
}

function reportStats(io: Io, totalDuels: number, wins: number, losses: number): void {
  const percent = winPercentage(wins, totalDuels);
  // The handout leaves trailing zeros open: 50.00, 50.0 and 50 all meet it.
  const shown = io.either(percent, percent.replace(/0$/, ''), String(Number(percent)));
  io.println(text.results(totalDuels, wins, losses, shown));
}
