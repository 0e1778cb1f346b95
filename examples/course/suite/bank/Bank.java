public class Bank {
    public static void main(String[] args) {
        Account account = new Account();
        account.deposit(50);
        account.deposit(20);
        System.out.println("Balance: " + account.balance());
    }
}
