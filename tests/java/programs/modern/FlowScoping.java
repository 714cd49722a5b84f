// jdk: 17
import java.util.*;
import java.util.function.Supplier;

public class FlowScoping {
    static String s = "field";
    static boolean initial = (Object) s instanceof String t && t.length() == 5;

    static String describe(Object o) {
        if (o instanceof String s && s.length() > 2) return "long " + s;
        if (!(o instanceof Number n)) return s;
        if (!(n instanceof Integer i) || i < 0) return "odd " + n;
        i += 1;
        return "next " + i;
    }

    static int unwrap(Object o) {
        int layers = 0;
        while (!(o instanceof String s)) {
            o = o instanceof Object[] array && array.length > 0 ? array[0] : "";
            layers++;
        }
        return layers * 10 + s.length();
    }

    static <T> T last(Collection<T> all) {
        if (all instanceof final List<T> list) {
            Supplier<T> later = () -> list.get(list.size() - 1);
            return later.get();
        } else {
            return null;
        }
    }

    public static void main(String[] args) {
        for (Object o : new Object[] {"abc", "a", 4, -4, 2.5, null}) System.out.println(describe(o));
        System.out.println(unwrap(new Object[] {new String[] {"core"}}) + " " + last(Arrays.asList(1, 2)) + initial);
        Iterator<Object> it = Arrays.<Object>asList(1, 2, "stop", 3).iterator();
        for (int sum = 0; it.next() instanceof Integer n; sum += n) System.out.print(sum + "+" + n + " ");
        Object x = 'x';
        do { x = x.toString(); } while (!(x instanceof String text));
        System.out.println(text.toUpperCase());
    }
}
