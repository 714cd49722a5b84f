// jdk: 25
// not on 8: only JDK 25 allows statements before super(...)
import java.util.*;
import java.util.function.BiFunction;

public class UnnamedAndPrologues {
    static class Base {
        Base(int size) { System.out.println("base " + size + " sees " + peek()); }
        String peek() { return "nothing"; }
    }

    static class Checked extends Base {
        final String label;
        Checked(String text) {
            if (text.isEmpty()) throw new IllegalArgumentException("empty");
            int size = 0;
            for (char _ : text.toCharArray()) size++;
            this.label = text;
            super(size);
            System.out.println("then " + size);
        }
        Checked() { var text = "ab".concat("c"); this(text); }
        @Override String peek() { return label; }
    }

    record Point(int x, int y) { }

    public static void main(String[] args) {
        new Checked();
        try { new Checked(""); } catch (IllegalArgumentException _) { System.out.println("refused early"); }
        BiFunction<String, String, Integer> ignore = (_, _) -> 0;
        var _ = ignore.apply("a", "b");
        for (Object o : Arrays.asList(new Point(1, 2), 3, 4L, "s")) {
            System.out.println(switch (o) {
                case Point(int x, _) -> "x " + x;
                case Integer _, Long _ -> "whole";
                default -> "other";
            });
        }
    }
}
