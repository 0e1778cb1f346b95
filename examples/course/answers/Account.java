public class Account {
    private int cents;

    void deposit(int amount) {
        cents += amount;
    }

    int balance() {
        return cents;
    }
}
