package java.util.stream;

import heaplab.Since;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.*;

/** A lazy sequence of longs that can be used once. */
public interface LongStream extends BaseStream<Long, LongStream> {
    Stream<Long> boxed();
    LongStream filter(LongPredicate test);
    @Since(9) LongStream takeWhile(LongPredicate test);
    @Since(9) LongStream dropWhile(LongPredicate test);
    LongStream map(LongUnaryOperator f);
    <U> Stream<U> mapToObj(LongFunction<? extends U> f);
    IntStream mapToInt(LongToIntFunction f);
    DoubleStream mapToDouble(LongToDoubleFunction f);
    DoubleStream asDoubleStream();
    LongStream flatMap(LongFunction<? extends LongStream> f);
    LongStream distinct();
    LongStream sorted();
    LongStream peek(LongConsumer action);
    LongStream limit(long n);
    LongStream skip(long n);
    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    long[] toArray();
    long reduce(long identity, LongBinaryOperator f);
    OptionalLong reduce(LongBinaryOperator f);
    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> add, BiConsumer<R, R> combiner);
    long sum();
    OptionalLong min();
    OptionalLong max();
    long count();
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    boolean anyMatch(LongPredicate test);
    boolean allMatch(LongPredicate test);
    boolean noneMatch(LongPredicate test);
    OptionalLong findFirst();
    OptionalLong findAny();

    LongStream sequential();
    LongStream parallel();
    static LongStream empty() { return of(); }
    static LongStream of(long value) { return of(new long[] {value}); }
    static LongStream of(long... values) { return Arrays.stream(values); }

    static LongStream generate(LongSupplier s) {
        return new LongPipeline(Stream.generate(s::getAsLong));
    }

    static LongStream iterate(long seed, LongUnaryOperator f) {
        return new LongPipeline(Stream.iterate(seed, f::applyAsLong));
    }

    @Since(9) static LongStream iterate(long seed, LongPredicate hasNext, LongUnaryOperator f) {
        return iterate(seed, f).takeWhile(hasNext);
    }

    static LongStream range(long from, long to) { return iterate(from, n -> n < to, n -> n + 1); }

    static LongStream rangeClosed(long from, long to) {
        return iterate(from, n -> from <= n && n <= to, n -> n + 1);
    }

    static LongStream concat(LongStream a, LongStream b) {
        return new LongPipeline(Stream.concat(a.boxed(), b.boxed()));
    }

    PrimitiveIterator.OfLong iterator();
}
