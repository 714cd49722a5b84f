package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A stream of doubles over a stream of their boxes: unlike the JDK's, it allocates them. */
final class DoublePipeline implements DoubleStream {
    private final Stream<Double> boxed;

    DoublePipeline(Stream<Double> boxed) { this.boxed = boxed; }
    private DoubleStream wrap(Stream<Double> next) { return new DoublePipeline(next); }

    private static OptionalDouble unbox(Optional<Double> o) {
        return o.isPresent() ? OptionalDouble.of(o.get()) : OptionalDouble.empty();
    }

    public Stream<Double> boxed() { return boxed; }
    public DoubleStream filter(DoublePredicate test) { return wrap(boxed.filter(test::test)); }

    public DoubleStream takeWhile(DoublePredicate test) {
        return wrap(boxed.takeWhile(test::test));
    }

    public DoubleStream dropWhile(DoublePredicate test) {
        return wrap(boxed.dropWhile(test::test));
    }

    public DoubleStream map(DoubleUnaryOperator f) { return boxed.mapToDouble(f::applyAsDouble); }
    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> f) { return boxed.map(f::apply); }
    public IntStream mapToInt(DoubleToIntFunction f) { return boxed.mapToInt(f::applyAsInt); }
    public LongStream mapToLong(DoubleToLongFunction f) { return boxed.mapToLong(f::applyAsLong); }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f) {
        return boxed.flatMapToDouble(f::apply);
    }

    public DoubleStream distinct() { return wrap(boxed.distinct()); }
    public DoubleStream sorted() { return wrap(boxed.sorted()); }
    public DoubleStream peek(DoubleConsumer action) { return wrap(boxed.peek(action::accept)); }
    public DoubleStream limit(long n) { return wrap(boxed.limit(n)); }
    public DoubleStream skip(long n) { return wrap(boxed.skip(n)); }
    public void forEach(DoubleConsumer action) { boxed.forEach(action::accept); }
    public void forEachOrdered(DoubleConsumer action) { forEach(action); }

    public double[] toArray() {
        Object[] boxes = boxed.toArray();
        double[] values = new double[boxes.length];
        for (int i = 0; i < values.length; i++) values[i] = (Double) boxes[i];
        return values;
    }

    public double reduce(double identity, DoubleBinaryOperator f) {
        return boxed.reduce(identity, f::applyAsDouble);
    }

    public OptionalDouble reduce(DoubleBinaryOperator f) {
        return unbox(boxed.reduce(f::applyAsDouble));
    }

    public <R> R collect(
            Supplier<R> supplier, ObjDoubleConsumer<R> add, BiConsumer<R, R> combiner) {
        return boxed.collect(supplier, add::accept, combiner);
    }

    public double sum() { return (double) summaryStatistics().getSum(); }
    public OptionalDouble min() { return reduce(Math::min); }
    public OptionalDouble max() { return reduce(Math::max); }
    public long count() { return boxed.count(); }

    public OptionalDouble average() {
        DoubleSummaryStatistics s = summaryStatistics();
        return s.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(s.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(DoublePredicate test) { return boxed.anyMatch(test::test); }
    public boolean allMatch(DoublePredicate test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(DoublePredicate test) { return !anyMatch(test); }
    public OptionalDouble findFirst() { return unbox(boxed.findFirst()); }
    public OptionalDouble findAny() { return findFirst(); }
    public Spliterator<Double> spliterator() { return boxed.spliterator(); }
    public boolean isParallel() { return boxed.isParallel(); }
    public DoubleStream sequential() { return wrap(boxed.sequential()); }
    public DoubleStream parallel() { return wrap(boxed.parallel()); }
    public DoubleStream unordered() { return this; }
    public DoubleStream onClose(Runnable handler) { return wrap(boxed.onClose(handler)); }
    public void close() { boxed.close(); }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> boxes = boxed.iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() { return boxes.hasNext(); }
            public double nextDouble() { return boxes.next(); }
        };
    }
}
