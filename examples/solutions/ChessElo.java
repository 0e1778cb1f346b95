import java.util.Scanner;

/** An example solution to chess-elo that meets the handout. */
public class ChessElo {
    static final String MAIN_MENU = "Please Select an Operation\n1 - Single Match\n"
            + "2 - Tournament Results\n3 - Field Prediction\n4 - Exit";
    static final String INVALID_INPUT = "Invalid Input! Try again";

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.println("Welcome to the Chess Elo Calculator!");
        boolean done = false;
        while (!done) {
            System.out.println(MAIN_MENU);
            String choice = console.nextLine();
            if (choice.equals("1")) {
                System.out.println("Please Enter Player 1's Elo followed by a hyphen '-' then the Outcome"
                        + " followed by Player 2's Elo.");
                System.out.println("The Result of the Single Match is " + play(console.nextLine()));
            } else if (choice.equals("2")) {
                System.out.println("Please Enter the Tournament String to be Calculated.");
                System.out.println("The Final Tournament Results are " + play(console.nextLine()));
            } else if (choice.equals("3")) {
                System.out.println("Please Enter a String of Elo Ratings.");
                System.out.println("The Chess Elo Calculator Predicts " + predict(console.nextLine()));
            } else if (choice.equals("4")) {
                done = confirm(console);
            } else {
                System.out.println(INVALID_INPUT);
            }
        }
        System.out.println("Thank You For Using the Chess Elo Calculator!");
    }

    static int update(int elo, int opponent, int score) {
        double expected = 1 / (1 + Math.pow(10, (opponent - elo) / 400.0));
        return (int) (elo + 25 * (score - expected));
    }

    static String play(String line) {
        Scanner parts = new Scanner(line).useDelimiter("-");
        int elo = Integer.parseInt(parts.next());
        String opponents = "";
        while (parts.hasNext()) {
            String match = parts.next();
            int score = match.charAt(0) == 'W' ? 1 : 0;
            int opponent = Integer.parseInt(match.substring(1));
            opponents += "-" + update(opponent, elo, 1 - score);
            elo = update(elo, opponent, score);
        }
        return elo + opponents;
    }

    static String predict(String line) {
        Scanner parts = new Scanner(line).useDelimiter("-");
        int low = Integer.MAX_VALUE, nextLow = low, high = 0, nextHigh = 0;
        while (parts.hasNext()) {
            int elo = Integer.parseInt(parts.next());
            nextLow = Math.min(nextLow, Math.max(low, elo));
            low = Math.min(low, elo);
            nextHigh = Math.max(nextHigh, Math.min(high, elo));
            high = Math.max(high, elo);
        }
        return range(low, high, nextLow) + " " + range(high, nextHigh, low);
    }

    static String range(int elo, int best, int worst) {
        return elo + " (+" + (update(elo, best, 1) - elo) + "/-" + (elo - update(elo, worst, 0)) + ")";
    }

    static boolean confirm(Scanner console) {
        while (true) {
            System.out.println("Are You Sure You Want to Exit?");
            String answer = console.nextLine().toLowerCase();
            if (answer.equals("yes") || answer.equals("y")) return true;
            if (answer.equals("no") || answer.equals("n")) return false;
            System.out.println(INVALID_INPUT);
        }
    }
}
