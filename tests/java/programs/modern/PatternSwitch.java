// jdk: 21
public class PatternSwitch {
    enum Signal { GO, STOP }

    static boolean noisy(String tag, boolean result) { System.out.print(tag); return result; }

    static String describe(Object o) {
        return switch (o) {
            case null -> "null";
            case Integer i when noisy("?", i < 0) -> "negative";
            case Integer i when noisy("?", i == 0) -> "zero";
            case Number n -> "number " + n.intValue();
            case String s when s.isEmpty() -> "empty";
            case CharSequence s -> "text " + s.length();
            case int[] array -> "array " + array.length;
            case Signal s when s == Signal.GO -> "go";
            default -> "other";
        };
    }

    static String word(String s) {
        switch (s) {
            case "yes", "y": return "agreed";
            case String t when t.length() > 3: return "long";
            case null, default: return "unclear";
        }
    }

    static int rank(Integer n, Signal signal) {
        int a = switch (n) { case 1 -> 10; case Integer i when i > 5 -> 20; case Integer i -> i; };
        return a + switch (signal) { case null -> 0; case GO -> 100; case Signal s -> 200; };
    }

    public static void main(String[] args) {
        for (Object o : new Object[] {null, -1, 0, 7, 2.9, "", new StringBuilder("sb"), new int[2], Signal.GO, Signal.STOP}) {
            System.out.println(describe(o));
        }
        System.out.println(word("y") + word("never") + word("no") + word(null));
        System.out.println(rank(1, null) + " " + rank(9, Signal.GO) + " " + rank(3, Signal.STOP));
        try { rank(null, null); } catch (NullPointerException e) { System.out.println("no case null"); }
    }
}
