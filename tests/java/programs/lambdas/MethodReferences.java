// jdk: 8
import java.util.*;
import java.util.function.*;

public class MethodReferences {
    static class Base { protected String greet(String who) { return "hello " + who; } }

    static class Host extends Base {
        class Guest {
            final String name;
            Guest(String name) { this.name = name; }
        }
        @Override protected String greet(String who) { return "hi " + who; }
        private int secret() { return 5; }
        void show() {
            UnaryOperator<String> mine = this::greet, parents = super::greet;
            Function<String, Guest> invite = Guest::new;
            System.out.println(mine.andThen(parents).apply(invite.apply("Guest").name));
        }
    }

    static String join(String first, Object... rest) { return first + Arrays.toString(rest); }
    static long twice(long n) { return 2 * n; }
    static <T> List<T> wrap(T t) { return Collections.singletonList(t); }

    public static void main(String[] args) {
        new Host().show();
        ToIntFunction<Host> secret = Host::secret;
        Function<Integer, Object> widenAndBox = MethodReferences::twice;
        BiFunction<String, Integer, String> spread = MethodReferences::join;
        Function<String, String> none = MethodReferences::join;
        System.out.println(secret.applyAsInt(new Host()) + " " + widenAndBox.apply(4) + spread.apply("a", 1) + none.apply("b"));
        IntFunction<int[][]> grid = int[][]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        Function<char[], String> text = String::new;
        Supplier<List<String>> fresh = ArrayList::new;
        Function<String, List<CharSequence>> wrap = MethodReferences::<CharSequence>wrap;
        System.out.println(grid.apply(3).length + text.apply(new char[] {'c'}) + copy.apply(new int[] {8})[0] + fresh.get() + wrap.apply("w"));
        BiFunction<String, Integer, Character> at = String::charAt;
        ToDoubleFunction<String> length = CharSequence::length;
        Function<Runnable, Boolean> same = "x"::equals;
        Function<List<String>, String> viaObject = List::toString;
        System.out.println(at.apply("abc", 1) + " " + length.applyAsDouble("abc") + same.apply(null) + viaObject.apply(fresh.get()));
        StringBuilder target = new StringBuilder("first");
        Consumer<Integer> append = target::append;
        Supplier<String> read = target::toString;
        target = null;
        append.accept(2);
        System.out.println(read.get());
        try { read = target::toString; } catch (NullPointerException e) { System.out.println("checked when made"); }
    }
}
