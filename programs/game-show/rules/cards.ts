// The rules of Three of a Kind. They read and print nothing.

export const RANKS = ['ace', 'queen'] as const;
type Rank = (typeof RANKS)[number];

const DECK = RANKS.flatMap((rank) => [rank, rank, rank]);

/** Every way to pick `size` of the cards. */
export function hands(cards: readonly Rank[] = DECK, size = 3): Rank[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) =>
    hands(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

/** The card still face down in each hand that has this pair to show, the matching one first. */
export function lastCards(pair: Rank): Rank[] {
  return hands()
    .filter((hand) => hand.filter((card) => card === pair).length >= 2)
    .map((hand) => hand.find((card) => card !== pair) ?? pair)
    .sort((a, b) => Number(b === pair) - Number(a === pair));
}
