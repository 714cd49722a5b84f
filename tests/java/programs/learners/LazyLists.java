// jdk: 8
import java.util.*;
import java.util.function.*;

public class LazyLists {
    static class Seq<T> {
        final T head;
        private Supplier<Seq<T>> tail;
        Seq(T head, Supplier<Seq<T>> tail) {
            this.head = head;
            this.tail = () -> { Seq<T> forced = tail.get(); this.tail = () -> forced; return forced; };
        }
        Seq<T> filter(Predicate<? super T> p) { return p.test(head) ? new Seq<>(head, () -> tail.get().filter(p)) : tail.get().filter(p); }
        <R> R fold(int n, R zero, BiFunction<R, ? super T, R> f) { return n == 0 ? zero : tail.get().fold(n - 1, f.apply(zero, head), f); }
    }

    static Seq<Integer> from(int n) { return new Seq<>(n, () -> from(n + 1)); }
    static Seq<Integer> sieve(Seq<Integer> s) { return new Seq<>(s.head, () -> sieve(s.tail.get().filter(n -> n % s.head != 0))); }

    interface Self<F> extends Function<Self<F>, F> { }
    static <A, B> Function<A, B> fix(UnaryOperator<Function<A, B>> f) {
        Self<Function<A, B>> g = self -> f.apply(a -> self.apply(self).apply(a));
        return g.apply(g);
    }

    public static void main(String[] args) {
        System.out.println(sieve(from(2)).fold(10, "primes:", (text, p) -> text + " " + p));
        Function<Integer, Long> factorial = fix(again -> n -> n == 0 ? 1L : n * again.apply(n - 1));
        List<UnaryOperator<Long>> steps = Arrays.asList(x -> x + 1, x -> x / 11);
        Function<Long, Long> all = steps.stream().map(s -> (Function<Long, Long>) s).reduce(Function.identity(), Function::andThen);
        System.out.println(factorial.andThen(all).apply(10));
    }
}
