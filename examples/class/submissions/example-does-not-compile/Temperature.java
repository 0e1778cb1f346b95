public class Temperature {
    public static void main(String[] args) {
        System.out.print("Celsius? ")
    }
}
