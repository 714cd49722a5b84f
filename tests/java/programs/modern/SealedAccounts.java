// jdk: 17
import java.util.Arrays;

public class SealedAccounts {
    public static void main(String[] args) {
        for (Payment p : Arrays.asList(new Cash(5), new Card(20), new Voucher() { public int cents() { return 1; } }, new Gold(90))) {
            System.out.println(p.receipt());
        }
        int sealed = 1, permits = 2, record = 3, non = 4;
        System.out.println(non-sealed + permits * record);
    }
}

sealed interface Payment permits Cash, Card, Voucher {
    int cents();
    private String unit() { return cents() == 1 ? " cent" : " cents"; }
    private static String wrap(String s) { return "[" + s + "]"; }
    default String receipt() {
        java.util.function.Supplier<String> unit = this::unit;
        return wrap(cents() + unit.get());
    }
}

record Cash(int cents) implements Payment { }

sealed class Card implements Payment {
    private final int cents;
    Card(int cents) { this.cents = cents; }
    public int cents() { return cents; }
}

final class Gold extends Card {
    Gold(int cents) { super(cents * 9 / 10); }
    @Override public String receipt() { return super.receipt() + "*"; }
}

non-sealed interface Voucher extends Payment { }
