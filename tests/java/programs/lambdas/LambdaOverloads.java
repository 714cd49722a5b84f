// jdk: 8
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;

public class LambdaOverloads {
    static String run(Runnable r) { return "Runnable"; }
    static <T> String run(Callable<T> c) { return "Callable"; }
    static String measure(ToIntFunction<String> f) { return "int"; }
    static String measure(Function<String, Integer> f) { return "Integer"; }
    interface Text { String get(); }
    interface Anything { Object get(); }
    static String make(Text t) { return "Text"; }
    static String make(Anything a) { return "Anything"; }
    static String arity(Supplier<?> s) { return "0"; }
    static String arity(Function<String, ?> f) { return "1"; }
    static String arity(BiFunction<String, String, ?> f) { return "2"; }
    static String body(Consumer<String> c) { return "void"; }
    static String body(Predicate<String> p) { return "value"; }
    static void nothing() { }
    static int something() { return 1; }

    static void show(String... all) { System.out.println(Arrays.toString(all)); }

    public static void main(String[] args) {
        show(run(() -> { }), run(() -> 1), run(() -> nothing()), run(() -> something()));
        show(run(LambdaOverloads::nothing), run(LambdaOverloads::something), run(() -> { throw new Error(); }), run(() -> { while (true) { } }));
        show(measure((String s) -> s.length()), measure((String s) -> Integer.valueOf(s)), measure(String::length));
        show(make(() -> "s"), make(() -> 1), make(() -> args.length > 0 ? "a" : "b"));
        show(arity(() -> 0), arity(a -> a), arity((a, b) -> a), arity(String::concat));
        show(body(s -> { s.isEmpty(); }), body(s -> { return s.isEmpty(); }), body(s -> !s.isEmpty()), body(s -> (s.isEmpty())));
    }
}
