package java.util.stream;

import heaplab.Since;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.*;

/** A lazy sequence of ints that can be used once. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    Stream<Integer> boxed();
    IntStream filter(IntPredicate test);
    @Since(9) IntStream takeWhile(IntPredicate test);
    @Since(9) IntStream dropWhile(IntPredicate test);
    IntStream map(IntUnaryOperator f);
    <U> Stream<U> mapToObj(IntFunction<? extends U> f);
    LongStream mapToLong(IntToLongFunction f);
    DoubleStream mapToDouble(IntToDoubleFunction f);
    LongStream asLongStream();
    DoubleStream asDoubleStream();
    IntStream flatMap(IntFunction<? extends IntStream> f);
    IntStream distinct();
    IntStream sorted();
    IntStream peek(IntConsumer action);
    IntStream limit(long n);
    IntStream skip(long n);
    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    int[] toArray();
    int reduce(int identity, IntBinaryOperator f);
    OptionalInt reduce(IntBinaryOperator f);
    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> add, BiConsumer<R, R> combiner);
    int sum();
    OptionalInt min();
    OptionalInt max();
    long count();
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    boolean anyMatch(IntPredicate test);
    boolean allMatch(IntPredicate test);
    boolean noneMatch(IntPredicate test);
    OptionalInt findFirst();
    OptionalInt findAny();

    IntStream sequential();
    IntStream parallel();
    static IntStream empty() { return of(); }
    static IntStream of(int value) { return of(new int[] {value}); }
    static IntStream of(int... values) { return Arrays.stream(values); }

    static IntStream generate(IntSupplier s) {
        return new IntPipeline(Stream.generate(s::getAsInt));
    }

    static IntStream iterate(int seed, IntUnaryOperator f) {
        return new IntPipeline(Stream.iterate(seed, f::applyAsInt));
    }

    @Since(9) static IntStream iterate(int seed, IntPredicate hasNext, IntUnaryOperator f) {
        return iterate(seed, f).takeWhile(hasNext);
    }

    static IntStream range(int from, int to) { return iterate(from, n -> n < to, n -> n + 1); }

    static IntStream rangeClosed(int from, int to) {
        return iterate(from, n -> from <= n && n <= to, n -> n + 1);
    }

    static IntStream concat(IntStream a, IntStream b) {
        return new IntPipeline(Stream.concat(a.boxed(), b.boxed()));
    }

    PrimitiveIterator.OfInt iterator();

    static Builder builder() {
        Stream.Builder<Integer> boxes = Stream.builder();
        return new Builder() {
            public void accept(int n) { boxes.accept(n); }
            public IntStream build() { return boxes.build().mapToInt(n -> n); }
        };
    }

    interface Builder extends IntConsumer {
        void accept(int n);
        IntStream build();
        default Builder add(int n) {
            accept(n);
            return this;
        }
    }
}
