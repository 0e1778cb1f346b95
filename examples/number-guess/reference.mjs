// An instructor's own assignment: the reference for a number-guessing game.

/** @type {import('goldenrun/runtime').Program} */
export default {
  name: 'number-guess',
  random: true,
  *run(io) {
    do {
      yield* playRound(io);
    } while ((yield* io.askLine('Play again (y/n)? ', { valid: ['n', 'y'] })) === 'y');
    io.println('Goodbye!');
  },
};

/** @param {import('goldenrun/runtime').Io} io */
function* playRound(io) {
  const secret = 1 + io.random.draw(100);
  io.println('I am thinking of a number from 1 to 100.');
  // What the hints so far leave possible. Guessing its middle ends the round soonest.
  let [low, high] = [1, 100];
  for (let guesses = 1; ; guesses++) {
    const guess = Number(
      yield* io.askLine('Your guess? ', {
        valid: [String((low + high) >> 1), (choose) => String(choose.integer(low, high))],
        invalid: ['0', '101'],
      }),
    );
    if (guess === secret) return io.println(`Correct! Guesses: ${guesses}`);
    if (!(guess >= 1 && guess <= 100)) {
      io.println('Out of range.');
    } else if (guess < secret) {
      io.println('Higher.');
      low = Math.max(low, guess + 1);
    } else {
      io.println('Lower.');
      high = Math.min(high, guess - 1);
    }
  }
}
