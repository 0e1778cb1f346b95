import java.util.Scanner;

public class Temperature {
    public static void main(String[] args) {
        System.out.print("Celsius? ");
        int celsius = new Scanner(System.in).nextInt();
        System.out.printf("%d C is %.1f F.%n", celsius, celsius * 1.8 + 32);
        System.out.println("Water is " + (celsius <= 0 ? "ice" : celsius < 100 ? "liquid" : "steam") + ".");
    }
}
