// jdk: 17
import java.util.*;
import java.util.function.BinaryOperator;

public class VarLocals {
    static String kind(int v) { return "int"; }
    static String kind(char v) { return "char"; }
    static String kind(double v) { return "double"; }
    static String kind(Object v) { return "Object"; }

    public static void main(String[] args) throws Exception {
        var c = 'c';
        var sum = c + 1;
        final var constant = 65;
        char narrowed = constant;
        var var = 1 / 2f;
        System.out.println(kind(c) + kind(sum) + kind(var) + narrowed);
        var anything = new ArrayList<>();
        anything.add(1);
        anything.add("two");
        var counter = new Object() { int n; void bump() { n++; } };
        anything.forEach(x -> counter.bump());
        var mixed = args.length == 0 ? "text" : new StringBuilder();
        System.out.println(counter.n + " " + mixed.length() + kind(anything.get(0)));
        List<? extends Number> numbers = Arrays.asList(1, 2.5);
        var projected = numbers.get(0);
        projected = 7L;
        var map = new TreeMap<String, int[]>();
        map.put("k", new int[] {4, 5});
        for (var entry : map.entrySet()) for (var n : entry.getValue()) System.out.print(entry.getKey().length() + n);
        for (var i = 0L; i < 2; i++) System.out.print(kind(i));
        BinaryOperator<String> glue = (var a, final var b) -> a.concat(b);
        AutoCloseable outer = () -> System.out.println(" outer closed");
        try (outer; var inner = (AutoCloseable) () -> System.out.print(" inner closed")) {
            System.out.print(glue.apply(" a", "b") + projected);
        }
        Comparator<String> diamond = new Comparator<>() {
            public int compare(String a, String b) { return b.length() - a.length(); }
        };
        System.out.println(diamond.compare("a", "bcd"));
    }
}
