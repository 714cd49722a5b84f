package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A stream of longs over a stream of their boxes: unlike the JDK's, it allocates them. */
final class LongPipeline implements LongStream {
    private final Stream<Long> boxed;

    LongPipeline(Stream<Long> boxed) { this.boxed = boxed; }
    private LongStream wrap(Stream<Long> next) { return new LongPipeline(next); }

    private static OptionalLong unbox(Optional<Long> o) {
        return o.isPresent() ? OptionalLong.of(o.get()) : OptionalLong.empty();
    }

    public Stream<Long> boxed() { return boxed; }
    public LongStream filter(LongPredicate test) { return wrap(boxed.filter(test::test)); }
    public LongStream takeWhile(LongPredicate test) { return wrap(boxed.takeWhile(test::test)); }
    public LongStream dropWhile(LongPredicate test) { return wrap(boxed.dropWhile(test::test)); }
    public LongStream map(LongUnaryOperator f) { return boxed.mapToLong(f::applyAsLong); }
    public <U> Stream<U> mapToObj(LongFunction<? extends U> f) { return boxed.map(f::apply); }
    public IntStream mapToInt(LongToIntFunction f) { return boxed.mapToInt(f::applyAsInt); }

    public DoubleStream mapToDouble(LongToDoubleFunction f) {
        return boxed.mapToDouble(f::applyAsDouble);
    }

    public DoubleStream asDoubleStream() { return mapToDouble(n -> n); }

    public LongStream flatMap(LongFunction<? extends LongStream> f) {
        return boxed.flatMapToLong(f::apply);
    }

    public LongStream distinct() { return wrap(boxed.distinct()); }
    public LongStream sorted() { return wrap(boxed.sorted()); }
    public LongStream peek(LongConsumer action) { return wrap(boxed.peek(action::accept)); }
    public LongStream limit(long n) { return wrap(boxed.limit(n)); }
    public LongStream skip(long n) { return wrap(boxed.skip(n)); }
    public void forEach(LongConsumer action) { boxed.forEach(action::accept); }
    public void forEachOrdered(LongConsumer action) { forEach(action); }

    public long[] toArray() {
        Object[] boxes = boxed.toArray();
        long[] values = new long[boxes.length];
        for (int i = 0; i < values.length; i++) values[i] = (Long) boxes[i];
        return values;
    }

    public long reduce(long identity, LongBinaryOperator f) {
        return boxed.reduce(identity, f::applyAsLong);
    }

    public OptionalLong reduce(LongBinaryOperator f) { return unbox(boxed.reduce(f::applyAsLong)); }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> add, BiConsumer<R, R> combiner) {
        return boxed.collect(supplier, add::accept, combiner);
    }

    public long sum() { return (long) summaryStatistics().getSum(); }
    public OptionalLong min() { return reduce(Math::min); }
    public OptionalLong max() { return reduce(Math::max); }
    public long count() { return boxed.count(); }

    public OptionalDouble average() {
        LongSummaryStatistics s = summaryStatistics();
        return s.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(s.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(LongPredicate test) { return boxed.anyMatch(test::test); }
    public boolean allMatch(LongPredicate test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(LongPredicate test) { return !anyMatch(test); }
    public OptionalLong findFirst() { return unbox(boxed.findFirst()); }
    public OptionalLong findAny() { return findFirst(); }
    public Spliterator<Long> spliterator() { return boxed.spliterator(); }
    public boolean isParallel() { return boxed.isParallel(); }
    public LongStream sequential() { return wrap(boxed.sequential()); }
    public LongStream parallel() { return wrap(boxed.parallel()); }
    public LongStream unordered() { return this; }
    public LongStream onClose(Runnable handler) { return wrap(boxed.onClose(handler)); }
    public void close() { boxed.close(); }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> boxes = boxed.iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() { return boxes.hasNext(); }
            public long nextLong() { return boxes.next(); }
        };
    }
}
