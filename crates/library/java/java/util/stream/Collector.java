package java.util.stream;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** How to gather a stream: make a container, add to it, and finish it. */
public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }
    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();
    static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> add,
            BinaryOperator<R> combiner, Characteristics... traits) {
        return of(supplier, add, combiner, Function.<R>identity(), traits);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> add,
            BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics... traits) {
        return new Collector<T, A, R>() {
            public Supplier<A> supplier() { return supplier; }
            public BiConsumer<A, T> accumulator() { return add; }
            public BinaryOperator<A> combiner() { return combiner; }
            public Function<A, R> finisher() { return finisher; }
            public Set<Characteristics> characteristics() {
                return new HashSet<>(Arrays.asList(traits));
            }
        };
    }
}
