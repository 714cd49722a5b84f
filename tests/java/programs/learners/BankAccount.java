// jdk: 8
/** A first class with state, and a checked exception of its own. */
public class BankAccount {
    private static int nextNumber = 1001;
    private final int number;
    private double balance;

    public BankAccount(double opening) {
        number = nextNumber++;
        balance = opening;
    }

    public void withdraw(double amount) throws OverdraftException {
        if (amount > balance) {
            throw new OverdraftException(amount - balance);
        }
        balance -= amount;
    }

    public static void main(String[] args) {
        BankAccount account = new BankAccount(100);
        try {
            for (int week = 1; week <= 4; week++) {
                account.withdraw(32.5);
                System.out.printf("Week %d: account %d holds %8.2f%n", week, account.number, account.balance);
            }
        } catch (OverdraftException e) {
            System.out.println(e.getMessage() + " (" + e.getShortfall() + ")");
        } finally {
            System.out.println("Statement complete.");
        }
    }
}

class OverdraftException extends Exception {
    private static final long serialVersionUID = 1L;
    private final double shortfall;

    OverdraftException(double shortfall) {
        super("Not enough money");
        this.shortfall = shortfall;
    }

    double getShortfall() { return shortfall; }
}
