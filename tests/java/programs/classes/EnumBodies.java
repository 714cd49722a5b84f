// jdk: 8
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.function.IntBinaryOperator;

public class EnumBodies {
    enum Op implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        POWER("^", 1, 2) {
            private int calls;
            public int applyAsInt(int a, int b) { calls++; return b == 0 ? 1 : a * applyAsInt(a, b - 1); }
            @Override public String toString() { return super.toString().toLowerCase() + calls; }
        },
        MAX { public int applyAsInt(int a, int b) { return larger(a, b); } };

        private static final Map<String, Op> BY_SIGN = new TreeMap<>();
        static { for (Op op : values()) BY_SIGN.put(op.sign, op); }
        final String sign;
        Op() { this("max"); }
        Op(String sign, int... unused) { this.sign = sign + unused.length; }
        private static int larger(int a, int b) { return a > b ? a : b; }
    }

    enum Empty { }
    enum Coin {
        HEADS(() -> "h"), TAILS(() -> Coin.HEADS.name()),;
        final java.util.function.Supplier<String> face;
        Coin(java.util.function.Supplier<String> face) { this.face = face; }
        Coin flip() { switch (this) { case HEADS: return TAILS; default: return HEADS; } }
    }

    public static void main(String[] args) {
        for (Op op : Op.values()) {
            System.out.println(op.applyAsInt(2, 5) + " " + op + " " + op.getClass().getName() + " " + op.getDeclaringClass().getSimpleName());
        }
        System.out.println(Op.BY_SIGN + " " + Op.valueOf("MAX").compareTo(Op.ADD) + " " + (Op.values() != Op.values()));
        System.out.println(Modifier.toString(Op.class.getModifiers()) + ", " + Modifier.toString(Empty.class.getModifiers()));
        System.out.println(Coin.HEADS.flip().face.get() + Empty.values().length + EnumSet.allOf(Coin.class));
        try { Coin.valueOf("EDGE"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
