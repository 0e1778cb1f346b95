import { pick } from '../../../core/runtime';
import { askNumber, askYesNo, upTo } from '../ask';
import { boxes } from '../display';
import type { Game } from '../game';
import { CAR, NOTHING } from '../prizes';
import { carDoors, DOORS, otherDoor } from '../rules/doors';

export const threeDoors: Game = {
  title: 'Three Doors',
  explanation: [
    'One door hides a car, and two hide goats. After you pick,',
    'I open another door that has a goat. Then stay, or switch.',
  ],
  *play(io) {
    const show = (label: (door: number) => string | number): void =>
      io.println(boxes(DOORS.map(label), 8));
    show((door) => door);
    const picked = yield* askNumber(io, 'Which door', DOORS);
    const opened = pick(io.random, upTo(DOORS.length, [picked]));
    const other = otherDoor(picked, opened);
    show((door) => (door === opened ? 'goat' : door));
    const question = `Switch from door ${picked} to door ${other}`;
    const kept = (yield* askYesNo(io, question, { switch: true, stay: false })) ? other : picked;
    const car = pick(io.random, carDoors(picked, opened));
    show((door) => (door === car ? 'CAR' : 'goat'));
    return kept === car ? CAR : NOTHING;
  },
};
