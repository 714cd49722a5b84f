// jdk: 8
import java.util.*;

public class Varargs {
    static String objects(Object... all) { return all == null ? "null" : all.getClass().getSimpleName() + all.length; }
    @SafeVarargs static <T> String generic(T... all) { return all.getClass().getSimpleName() + all.length; }
    static <T> String relay(T a, T b) { return generic(a, b); }
    static double mean(double first, double... rest) {
        for (double d : rest) first += d;
        return first / (rest.length + 1);
    }
    static int cells(int[]... rows) { return rows.length; }

    static class Row {
        final int width;
        Row(String... cells) { width = cells.length; }
    }
    static class EmptyRow extends Row { }

    public static void main(String... args) {
        System.out.println(objects() + " " + objects((Object) null) + " " + objects((Object[]) null));
        System.out.println(objects(new int[3]) + " " + objects((Object[]) new String[3]) + " " + objects(new String[3], 1));
        System.out.println(generic() + " " + generic("a") + " " + generic(1, 2) + " " + generic(1, 2.0));
        System.out.println(generic(new int[2]) + " " + generic(new Long[2]) + " " + relay("a", "b"));
        System.out.println(generic(new ArrayList<String>(), new ArrayList<String>()) + " " + Varargs.<CharSequence>generic("x"));
        System.out.println(mean(1) + " " + mean(1, 'a', 2L, 3f, Integer.valueOf(2)));
        System.out.println(cells() + " " + cells(new int[5]) + " " + cells(new int[5][]));
        System.out.println(new EmptyRow().width + " " + new Row("a", "b") { }.width);
        System.out.println(Arrays.asList(new int[] {1, 2}).size() + String.format(" %s %d %c %b", "s", 1, 'c', null));
    }
}
