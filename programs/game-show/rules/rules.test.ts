import { hands, lastCards, RANKS } from './cards';
import { carDoors, DOORS, doorsToOpen, otherDoor } from './doors';

test('over every door for the car and the player, switching wins 2/3', () => {
  let wins = 0;
  for (const car of DOORS) {
    for (const picked of DOORS) {
      const choices = doorsToOpen(car, picked);
      for (const opened of choices) {
        if (otherDoor(picked, opened) === car) wins += 1 / 9 / choices.length;
      }
    }
  }
  expect(wins).toBeCloseTo(2 / 3, 12);
});

test('the car is never behind the opened door', () => {
  expect([carDoors(2, 1), carDoors(2, 3), carDoors(3, 1)]).toEqual([
    [2, 3, 3],
    [2, 1, 1],
    [3, 2, 2],
  ]);
});

test('2 of the 20 hands are all alike, and every hand shows one pair', () => {
  expect(hands()).toHaveLength(20);
  expect(hands().filter((hand) => new Set(hand).size === 1)).toHaveLength(2);
  expect(RANKS.map((pair) => lastCards(pair).length)).toEqual([10, 10]);
  expect(lastCards('queen')).toEqual(['queen', ...Array(9).fill('ace')]);
});
