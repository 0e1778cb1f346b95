/** What is wrong, and the edit to the example solution that makes it so. */
type Fault = [what: string, text: string, replacement: string];

/** Each passes its handout's samples. They are model-written, after mistakes that beginners make. */
export const FAULTS: Record<string, { file: string; faults: Fault[] }> = {
  'chess-elo': {
    file: 'ChessElo.java',
    faults: [
      [
        '"NO" in capitals is refused',
        'String answer = console.nextLine().toLowerCase();',
        'String answer = console.nextLine(); if (!answer.equals("NO")) answer = answer.toLowerCase();',
      ],
      [
        'any word with y exits',
        'answer.equals("yes") || answer.equals("y")',
        'answer.startsWith("y")',
      ],
      [
        'any word with n stays',
        'answer.equals("no") || answer.equals("n")',
        'answer.startsWith("n")',
      ],
      ['the menu reads one character', 'choice.equals("1")', 'choice.startsWith("1")'],
      [
        'a repeated lowest rating is skipped',
        'nextLow = Math.min(',
        'if (elo != low) nextLow = Math.min(',
      ],
      [
        'a repeated highest rating is skipped',
        'nextHigh = Math.max(nextHigh',
        'if (elo != high) nextHigh = Math.max(nextHigh',
      ],
      ['the minimum starts at 3000', 'Integer.MAX_VALUE', '3000'],
      ['the maximum starts at 1000', 'high = 0, nextHigh = 0', 'high = 1000, nextHigh = 0'],
      [
        'equal ratings do not move',
        'double expected',
        'if (elo == opponent) return elo; double expected',
      ],
      [
        'ratings have a floor of 100',
        'return (int) (elo + 25 * (score - expected));',
        'return Math.max(100, (int) (elo + 25 * (score - expected)));',
      ],
      [
        'a tournament stops after ten matches',
        'while (parts.hasNext()) {\n            String',
        'for (int i = 0; i < 10 && parts.hasNext(); i++) {\n            String',
      ],
      ['the sum is taken as a float', '(int) (elo + 25', '(int) (float) (elo + 25'],
    ],
  },
  rpsls: {
    file: 'rpsls.cpp',
    faults: [
      ['paper does not beat spock', ' pk ', ' '],
      ['lizard does not beat paper', ' lp ', ' '],
      [
        'spock beats itself for one player',
        'isRoundWinner(a, b) -',
        "(isRoundWinner(a, b) || (a == 'k' && b == 'k')) -",
      ],
      [
        'a capital L is legal in the first game',
        'cin >> move;',
        "cin >> move; if (move == 'L') gameType = 2;",
      ],
      ['a capital R is illegal', 'move = tolower(move);', "if (move != 'R') move = tolower(move);"],
      [
        'a digit is rock with no error',
        'cin >> move;',
        "cin >> move; if (isdigit(move)) move = 'r';",
      ],
      ['the game stops at two wins', 'round < 3;', 'round < 3 && lead > -2;'],
      [
        'after the first game, lizard stays illegal',
        'string legal = gameType == 1',
        'static bool plain; plain |= gameType == 1; string legal = plain',
      ],
      ['the winner is told by name', 'if (result == 0)', 'if (result == 0 || first == second)'],
      ['a name is cut at 20 letters', 'return name;', 'return name.substr(0, 20);'],
    ],
  },
  'rock-paper-scissors': {
    file: 'RockPaperScissors.java',
    faults: [
      [
        'a negative odd count is taken',
        'duels > 0 && duels % 2 == 1',
        'duels != 0 && duels % 2 != 0',
      ],
      ['a count of one is refused', 'duels > 0 &&', 'duels > 1 &&'],
      ['a count over 15 is refused', 'duels > 0 &&', 'duels > 0 && duels <= 15 &&'],
      ['"yes" plays again', 'equalsIgnoreCase("y")', 'toLowerCase().startsWith("y")'],
      [
        'anything but n plays again',
        'console.next().equalsIgnoreCase("y")',
        '!console.next().equalsIgnoreCase("n")',
      ],
      [
        'a weapon is its first letter',
        '.toUpperCase()',
        '.toUpperCase().replaceAll("(?<=^[RPS])[A-Z]{2,}", "")',
      ],
      [
        'from the fifth duel on, a tie counts as a loss',
        'int winner = playDuel(console);',
        'int winner = playDuel(console); if (duel > 4 && winner == 3) losses++;',
      ],
      [
        'a third game restarts the totals',
        'for (int duel = 1;',
        'if (total == 2 * duels) wins = 0; for (int duel = 1;',
      ],
    ],
  },
};
