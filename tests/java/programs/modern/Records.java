// jdk: 17
import java.util.*;
import java.util.function.BiFunction;

public class Records {
    record Span(int from, int to) implements Comparable<Span> {
        static final Span NONE = new Span();
        Span {
            if (from > to) { int swap = from; from = to; to = swap; }
        }
        Span() { this(0, 0); }
        int length() { return to - from; }
        public int compareTo(Span other) { return length() - other.length(); }
    }

    record Tagged<T extends Comparable<T>>(String tag, T value) {
        Tagged(String tag, T value) { this.tag = tag.trim(); this.value = value; }
        @Override public String tag() { return "#" + tag; }
        record Nothing() { }
    }

    record Every(boolean z, byte b, char c, short s, long l, float f, double d, Object o) { }
    record Many(String... names) { }

    public static void main(String[] args) {
        BiFunction<Integer, Integer, Span> make = Span::new;
        System.out.println(make.apply(9, 2) + " " + Span.NONE + " " + new Span(2, 9).equals(make.apply(9, 2)));
        var tagged = new Tagged<>(" t ", new Span(1, 4));
        System.out.println(tagged + tagged.tag() + tagged.value().length() + new Tagged.Nothing());
        Every a = new Every(true, (byte) 1, 'c', (short) 2, 3, Float.NaN, 0.0, null);
        System.out.println(a + " " + a.hashCode());
        System.out.println(a.equals(new Every(true, (byte) 1, 'c', (short) 2, 3, Float.NaN, 0.0, null)) + " "
            + a.equals(new Every(true, (byte) 1, 'c', (short) 2, 3, Float.NaN, -0.0, null)) + " " + a.equals(null));
        System.out.println(new Many("x", "y").names().length + " " + new Many().equals(new Many()));
        record Local(Span span, List<String> notes) { }
        Set<Local> set = new HashSet<>();
        for (int i = 0; i < 3; i++) set.add(new Local(new Span(1, 2), new ArrayList<>()));
        System.out.println(set);
    }
}
