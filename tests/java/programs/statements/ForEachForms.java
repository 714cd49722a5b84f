// jdk: 8
import java.util.*;

public class ForEachForms {
    static class Countdown implements Iterable<Integer> {
        class Cursor implements Iterator<Integer> {
            int left = 3;
            public boolean hasNext() { return left > 0; }
            public Integer next() { return left--; }
        }
        public Cursor iterator() { return new Cursor(); }
    }

    static <T extends Comparable<T> & Iterable<T>> void both(T tree) { for (T child : tree) both(child); }

    static <L extends List<? extends Number>> double sum(L list) {
        double total = 0;
        for (Number n : list) total += n.doubleValue();
        return total;
    }

    @SuppressWarnings("rawtypes")
    public static void main(String[] args) {
        for (long n : new Countdown()) System.out.print(n);
        List<? extends int[]> arrays = Arrays.asList(new int[] {1, 2}, new int[] {3});
        for (int row[] : arrays) for (final int cell : row) System.out.print(cell);
        List raw = Arrays.asList("r", 1);
        for (Object o : raw) System.out.print(o);
        List<? extends Character> letters = Arrays.asList('a', 'b');
        for (int code : letters) System.out.print(" " + code);
        Map<String, List<Integer>> map = new TreeMap<>();
        map.put("k", Arrays.asList(1, 2, 3));
        for (Map.Entry<String, ? extends List<Integer>> e : map.entrySet()) System.out.println(" " + e.getKey() + sum(e.getValue()));
        int[] source = {1, 2, 3};
        for (int v : source) { source[2] = 9; v *= 2; System.out.print(v + " "); source = source.clone(); }
        for (String s : (Iterable<String>) map.keySet()::iterator) System.out.println(s);
    }
}
