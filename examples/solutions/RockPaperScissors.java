import java.util.Random;
import java.util.Scanner;

/** An example solution to rock-paper-scissors: unseeded, and with its own order of weapons. */
public class RockPaperScissors {
    static final Random RANDOM = new Random();

    public static void main(String[] args) {
        System.out.println("This program plays duels of RockPaperScissors");
        System.out.println("against the computer. You'll type in your guess");
        System.out.println("of (R)ock, (P)aper, or (S)cissors and try to");
        System.out.println("beat the computer as many times as you can.");
        System.out.println();
        Scanner console = new Scanner(System.in);
        playManyGames(console, getDuels(console));
    }

    static int getDuels(Scanner console) {
        while (true) {
            System.out.print("Best out of how many duels (must be odd)? ");
            int duels = console.nextInt();
            if (duels > 0 && duels % 2 == 1) return duels;
            System.out.println("Invalid number of duels. Type a positive odd number!");
        }
    }

    static void playManyGames(Scanner console, int duels) {
        int total = 0, wins = 0, losses = 0;
        do {
            for (int duel = 1; duel <= duels; duel++) {
                System.out.println("Duel " + duel + ":");
                int winner = playDuel(console);
                total++;
                if (winner == 1) wins++;
                if (winner == 2) losses++;
            }
            System.out.print("Do you want to play again? ");
        } while (console.next().equalsIgnoreCase("y"));
        System.out.println("Overall results:");
        System.out.println("total duels = " + total);
        System.out.println("wins = " + wins);
        System.out.println("losses = " + losses);
        System.out.println("ties = " + (total - wins - losses));
        System.out.println("win % = " + Math.round(10000.0 * wins / total) / 100.0);
    }

    static int playDuel(Scanner console) {
        String user;
        do {
            System.out.print("Choose your weapon? ");
            user = console.next().toUpperCase();
        } while (!user.equals("R") && !user.equals("P") && !user.equals("S"));
        char computer = "SRP".charAt(RANDOM.nextInt(3));
        System.out.println("I chose the weapon: " + computer);

        String pair = user + computer;
        if (user.charAt(0) == computer) {
            System.out.println("Tie!");
            return 3;
        }
        boolean won = pair.equals("RS") || pair.equals("PR") || pair.equals("SP");
        System.out.println(won ? "You win!" : "You lose!");
        return won ? 1 : 2;
    }
}
