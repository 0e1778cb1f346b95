import type { Match, Tournament } from './rules';

/** Reads `1350-L1500-W1200`. */
export function parseTournament(line: string): Tournament | undefined {
  const [first, ...rest] = line.split('-') as [string, ...string[]];
  const competitor = parseRating(first);
  const matches = rest.map(parseMatch);
  if (competitor === undefined || !matches.every((match) => match !== undefined)) return undefined;
  return { competitor, matches };
}

/** Reads `600-1200-400`. */
export function parseField(line: string): number[] | undefined {
  const field = line.split('-').map(parseRating);
  return field.length >= 2 && field.every((elo) => elo !== undefined) ? field : undefined;
}

function parseMatch(part: string): Match | undefined {
  const text = part.trim();
  const opponent = parseRating(text.slice(1));
  if (opponent === undefined || !/^[WL]/i.test(text)) return undefined;
  return { won: /^W/i.test(text), opponent };
}

/** Five digits keep 10^(elo/400) finite. */
function parseRating(part: string): number | undefined {
  const text = part.trim();
  return /^\d{1,5}$/.test(text) ? Number(text) : undefined;
}
