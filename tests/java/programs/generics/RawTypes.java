// jdk: 8
import java.util.*;

@SuppressWarnings({"rawtypes", "unchecked"})
public class RawTypes {
    static class Shelf<T> {
        List<String> labels = new ArrayList<>();
        static List<String> shared = Arrays.asList("static");
        T[] slots = (T[]) new Object[2];
        <U> U pass(U u) { return u; }
        T first() { return slots[0]; }
    }
    static class Legacy extends Shelf implements Comparator {
        Object first() { return "legacy"; }
        public int compare(Object a, Object b) { return ((Comparable) b).compareTo(a); }
    }

    static String kind(Object o) { return "Object"; }
    static String kind(String s) { return "String"; }
    static <T> T head(List<T> list) { return list.get(0); }

    public static void main(String[] args) {
        Shelf<String> typed = new Shelf<>();
        Shelf raw = typed;
        raw.labels.add("label");
        System.out.println(kind(typed.labels.get(0)) + kind(raw.labels.get(0)) + kind(raw.shared.get(0)));
        System.out.println(kind(typed.pass("s")) + kind(raw.pass("s")) + kind(head(raw.labels)));
        try {
            typed.slots[0] = "x";
        } catch (ClassCastException e) {
            System.out.println("Object[] is not String[]");
        }
        List numbers = new Vector(Arrays.asList(2, 3, 1));
        Collections.sort(numbers, new Legacy());
        List<Integer> back = numbers;
        List<String>[] table = new List[1];
        table[0] = raw.labels;
        System.out.println(back.get(0) + table[0].get(0) + new Legacy().first() + Collections.max(numbers));
    }
}
