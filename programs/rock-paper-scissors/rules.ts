/** In the order of the computer's draw. */
export const WEAPONS = ['R', 'P', 'S'] as const;

export type Weapon = (typeof WEAPONS)[number];
export type RoundResult = 'win' | 'loss' | 'tie';

const BEATS: Record<Weapon, Weapon> = { R: 'S', P: 'R', S: 'P' };

export function isDuelCount(duels: number): boolean {
  return duels > 0 && duels % 2 === 1;
}

export function parseWeapon(text: string): Weapon | undefined {
  return WEAPONS.find((weapon) => text === weapon || text === weapon.toLowerCase());
}

export function outcomeFor(user: Weapon, computer: Weapon): RoundResult {
  if (user === computer) return 'tie';
  return BEATS[user] === computer ? 'win' : 'loss';
}

/** Two decimals, halves rounded up. Whole numbers throughout: `toFixed` gets 23 of 4000 wrong. */
export function winPercentage(wins: number, duels: number): string {
  const hundredths = Math.floor((wins * 20_000 + duels) / (2 * duels));
  return `${Math.floor(hundredths / 100)}.${String(hundredths % 100).padStart(2, '0')}`;
}
