import { pick, type Random } from '../../../core/runtime';
import { askNumber, askYesNo, upTo } from '../ask';
import { boxes } from '../display';
import type { Game } from '../game';
import { CAR, NOTHING } from '../prizes';

export const threeDoors: Game = {
  title: 'Three Doors',
  explanation: [
    'One door hides a car, and two hide goats. After you pick,',
    'I open another door that has a goat. Then stay, or switch.',
  ],
  *play(io) {
    const show = (label: (door: number) => string | number): void =>
      io.println(boxes(upTo(3).map(label), 8));
    show((door) => door);
    const picked = yield* askNumber(io, 'Which door', upTo(3));
    const opened = pick(io.random, upTo(3, [picked]));
    const other = 6 - picked - opened;
    show((door) => (door === opened ? 'goat' : door));
    const kept = (yield* askYesNo(io, `Switch from door ${picked} to door ${other}`))
      ? other
      : picked;
    const car = carDoor(io.random, picked, other);
    show((door) => (door === car ? 'CAR' : 'goat'));
    return kept === car ? CAR : NOTHING;
  },
};

/** The first pick is right one time in three, whichever door the host opens. */
function carDoor(random: Random, picked: number, other: number): number {
  return random.draw(3) === 0 ? picked : other;
}
