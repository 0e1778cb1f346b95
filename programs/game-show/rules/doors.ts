// The rules of Three Doors. They read and print nothing.

export const DOORS = [1, 2, 3];

/** The host opens a door that hides a goat and is not the player's. */
export function doorsToOpen(car: number, picked: number): number[] {
  return DOORS.filter((door) => door !== car && door !== picked);
}

/** The door that is left to switch to. */
export function otherDoor(picked: number, opened: number): number {
  return DOORS.find((door) => door !== picked && door !== opened) as number;
}

/** Where the car is in each equally likely game in which the host opened this door. */
export function carDoors(picked: number, opened: number): number[] {
  const games = [picked, ...DOORS.filter((door) => door !== picked)].flatMap((car) => {
    const choices = doorsToOpen(car, picked);
    // The host tosses a coin, which matters only when there is a choice.
    return [choices[0], choices.at(-1)].map((door) => ({ car, door }));
  });
  return games.filter(({ door }) => door === opened).map(({ car }) => car);
}
