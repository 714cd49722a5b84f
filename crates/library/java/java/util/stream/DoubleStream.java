package java.util.stream;

import heaplab.Since;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.*;

/** A lazy sequence of doubles that can be used once. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    Stream<Double> boxed();
    DoubleStream filter(DoublePredicate test);
    @Since(9) DoubleStream takeWhile(DoublePredicate test);
    @Since(9) DoubleStream dropWhile(DoublePredicate test);
    DoubleStream map(DoubleUnaryOperator f);
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> f);
    IntStream mapToInt(DoubleToIntFunction f);
    LongStream mapToLong(DoubleToLongFunction f);
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f);
    DoubleStream distinct();
    DoubleStream sorted();
    DoubleStream peek(DoubleConsumer action);
    DoubleStream limit(long n);
    DoubleStream skip(long n);
    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    double[] toArray();
    double reduce(double identity, DoubleBinaryOperator f);
    OptionalDouble reduce(DoubleBinaryOperator f);
    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> add, BiConsumer<R, R> combiner);
    double sum();
    OptionalDouble min();
    OptionalDouble max();
    long count();
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    boolean anyMatch(DoublePredicate test);
    boolean allMatch(DoublePredicate test);
    boolean noneMatch(DoublePredicate test);
    OptionalDouble findFirst();
    OptionalDouble findAny();

    DoubleStream sequential();
    DoubleStream parallel();
    static DoubleStream empty() { return of(); }
    static DoubleStream of(double value) { return of(new double[] {value}); }
    static DoubleStream of(double... values) { return Arrays.stream(values); }

    static DoubleStream generate(DoubleSupplier s) {
        return new DoublePipeline(Stream.generate(s::getAsDouble));
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator f) {
        return new DoublePipeline(Stream.iterate(seed, f::applyAsDouble));
    }

    @Since(9)
    static DoubleStream iterate(double seed, DoublePredicate hasNext, DoubleUnaryOperator f) {
        return iterate(seed, f).takeWhile(hasNext);
    }

    static DoubleStream concat(DoubleStream a, DoubleStream b) {
        return new DoublePipeline(Stream.concat(a.boxed(), b.boxed()));
    }

    PrimitiveIterator.OfDouble iterator();
}
