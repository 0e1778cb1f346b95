// Every prize and price of the show. All are made up.

export interface Prize {
  /** Absent for plain cash. */
  name?: string;
  dollars: number;
}

export const cash = (dollars: number): Prize => ({ dollars });

export const NOTHING = cash(0);
export const CAR: Prize = { name: 'a new car', dollars: 24_000 };

export const TILE_SUMS = [100, 200, 300, 400, 500, 600, 700, 800];

export const GO_BIG = {
  grandPrize: { name: 'a trip round the world', dollars: 30_000 },
  loop: [
    'Go Big',
    cash(250),
    cash(500),
    { name: 'a gift card', dollars: 300 },
    cash(1000),
    cash(250),
    { name: 'the box', dollars: 1500 },
    cash(750),
    'Go Home',
    cash(500),
    cash(1000),
    { name: 'the curtain', dollars: 4000 },
    cash(500),
    cash(750),
    'Go Home',
    cash(1000),
  ],
} as const;

export const THREE_OF_A_KIND_OFFER = cash(2000);

export const RACE = {
  offer: cash(1500),
  hearts: CAR,
  spades: { name: 'a home cinema', dollars: 4500 },
  diamonds: { name: 'a coffee maker', dollars: 400 },
  clubs: NOTHING,
};

export const BIG_DEAL = [
  { name: 'the Big Deal, a sailing boat', dollars: 35_000 },
  { name: 'a new kitchen', dollars: 7000 },
  { name: 'a pair of bicycles', dollars: 1200 },
];

/** The faces of a die that are not cars. */
export const LET_EM_ROLL_SUMS = [500, 1000, 1500];

export const PLINKO_SLOTS = [100, 500, 1000, 0, 10_000, 0, 1000, 500, 100];

/** Each sum, and how many slips show it. */
export const PUNCH_SLIPS = [
  [25_000, 1],
  [10_000, 2],
  [5000, 4],
  [2500, 8],
  [1000, 10],
  [500, 10],
  [250, 10],
  [100, 5],
] as const;

export const SHOWCASE: Prize = { name: 'the Showcase', dollars: 28_000 };

/** What players guess the prices of. */
export const GOODS = [
  { name: 'A toaster', lowest: 20, highest: 60 },
  { name: 'A desk lamp', lowest: 15, highest: 45 },
  { name: 'A blender', lowest: 40, highest: 95 },
  { name: 'An umbrella', lowest: 10, highest: 35 },
  { name: 'A board game', lowest: 18, highest: 55 },
  { name: 'A frying pan', lowest: 25, highest: 80 },
];
