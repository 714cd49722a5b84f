// jdk: 8
import java.util.*;

public class Wildcards {
    static class Crate<T extends Number & Comparable<T>> {
        T item;
        Crate(T item) { this.item = item; }
        boolean beats(Crate<? extends T> other) { return item.compareTo(other.item) > 0; }
    }

    static <T> void move(List<? extends T> from, List<? super T> to) { for (T t : from) to.add(t); }
    static void rotate(List<?> list) { rotateCaptured(list); }
    private static <E> void rotateCaptured(List<E> list) { list.add(list.remove(0)); }

    static <T extends Object & Comparable<? super T>> T largest(Collection<? extends T> all) {
        Iterator<? extends T> it = all.iterator();
        T best = it.next();
        while (it.hasNext()) {
            T next = it.next();
            if (next.compareTo(best) > 0) best = next;
        }
        return best;
    }

    static int letters(Map<?, ? extends List<? extends CharSequence>> map) {
        int n = 0;
        for (Map.Entry<?, ? extends List<? extends CharSequence>> e : map.entrySet()) n += e.getValue().get(0).length();
        return n;
    }

    public static void main(String[] args) {
        List<Object> sink = new ArrayList<>();
        move(Arrays.asList(1, 2), sink);
        Wildcards.<Number>move(Arrays.asList(2.5), sink);
        rotate(sink);
        List<? super Integer> lower = sink;
        lower.add(7);
        System.out.println(lower + " " + lower.get(0).hashCode() + " " + largest(Arrays.asList("b", "c", "a")).toUpperCase());
        Crate<?> unknown = new Crate<>(4.5);
        System.out.println(unknown.item.intValue() + " " + new Crate<>(3).beats(new Crate<>(2)));
        System.out.println(letters(Collections.singletonMap(1, Arrays.asList(new StringBuilder("four")))));
        List<? extends Integer> upper = Arrays.asList(5, 6);
        Class<? extends Number> type = upper.get(0).getClass();
        System.out.println(upper.get(0) * upper.get(1) + type.getSimpleName());
    }
}
