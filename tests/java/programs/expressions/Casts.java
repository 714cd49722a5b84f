// jdk: 8
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

public class Casts {
    @SuppressWarnings("unchecked")
    static <T> T force(Object o) { return (T) o; }
    static <T extends Integer> long unbox(T t) { return t + 1L; }

    static void attempt(String name, Runnable r) {
        try {
            r.run();
            System.out.println(name + " passes");
        } catch (ClassCastException e) {
            System.out.println(name + " fails");
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Object seven = 7;
        Number number = 8L;
        Comparable<Character> letter = 'z';
        System.out.println((int) seven + (long) number + " " + (char) letter + unbox(1) + (Object) 1.5f + (Serializable) true);
        attempt("long from Integer", () -> System.out.println((long) seven));
        attempt("discarded", () -> Casts.<String>force(seven));
        attempt("to Object", () -> { Object o = Casts.<String>force(seven); });
        attempt("to String", () -> { String s = force(seven); });
        attempt("to int", () -> { int i = force(seven); });
        List<String> polluted = new ArrayList<>();
        ((List) polluted).add(1);
        attempt("member", () -> polluted.get(0).isEmpty());
        attempt("loop as Object", () -> { for (Object o : polluted) o.hashCode(); });
        attempt("loop as String", () -> { for (String s : polluted) { } });
        attempt("compared", () -> System.out.println(polluted.get(0) == null));
        attempt("instanceof", () -> System.out.println((Object) polluted.get(0) instanceof Integer));
        attempt("both", () -> System.out.println((Comparable<Integer> & Runnable) seven));
        int minus = 3;
        System.out.println((int) -minus + " " + ((minus) - 1) + (char) +(byte) 65);
    }
}
