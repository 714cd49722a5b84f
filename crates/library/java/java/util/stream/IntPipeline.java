package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A stream of ints over a stream of their boxes: unlike the JDK's, it allocates them. */
final class IntPipeline implements IntStream {
    private final Stream<Integer> boxed;

    IntPipeline(Stream<Integer> boxed) { this.boxed = boxed; }
    private IntStream wrap(Stream<Integer> next) { return new IntPipeline(next); }

    private static OptionalInt unbox(Optional<Integer> o) {
        return o.isPresent() ? OptionalInt.of(o.get()) : OptionalInt.empty();
    }

    public Stream<Integer> boxed() { return boxed; }
    public IntStream filter(IntPredicate test) { return wrap(boxed.filter(test::test)); }
    public IntStream takeWhile(IntPredicate test) { return wrap(boxed.takeWhile(test::test)); }
    public IntStream dropWhile(IntPredicate test) { return wrap(boxed.dropWhile(test::test)); }
    public IntStream map(IntUnaryOperator f) { return boxed.mapToInt(f::applyAsInt); }
    public <U> Stream<U> mapToObj(IntFunction<? extends U> f) { return boxed.map(f::apply); }
    public LongStream mapToLong(IntToLongFunction f) { return boxed.mapToLong(f::applyAsLong); }

    public DoubleStream mapToDouble(IntToDoubleFunction f) {
        return boxed.mapToDouble(f::applyAsDouble);
    }

    public LongStream asLongStream() { return mapToLong(n -> n); }
    public DoubleStream asDoubleStream() { return mapToDouble(n -> n); }

    public IntStream flatMap(IntFunction<? extends IntStream> f) {
        return boxed.flatMapToInt(f::apply);
    }

    public IntStream distinct() { return wrap(boxed.distinct()); }
    public IntStream sorted() { return wrap(boxed.sorted()); }
    public IntStream peek(IntConsumer action) { return wrap(boxed.peek(action::accept)); }
    public IntStream limit(long n) { return wrap(boxed.limit(n)); }
    public IntStream skip(long n) { return wrap(boxed.skip(n)); }
    public void forEach(IntConsumer action) { boxed.forEach(action::accept); }
    public void forEachOrdered(IntConsumer action) { forEach(action); }

    public int[] toArray() {
        Object[] boxes = boxed.toArray();
        int[] values = new int[boxes.length];
        for (int i = 0; i < values.length; i++) values[i] = (Integer) boxes[i];
        return values;
    }

    public int reduce(int identity, IntBinaryOperator f) {
        return boxed.reduce(identity, f::applyAsInt);
    }

    public OptionalInt reduce(IntBinaryOperator f) { return unbox(boxed.reduce(f::applyAsInt)); }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> add, BiConsumer<R, R> combiner) {
        return boxed.collect(supplier, add::accept, combiner);
    }

    public int sum() { return (int) summaryStatistics().getSum(); }
    public OptionalInt min() { return reduce(Math::min); }
    public OptionalInt max() { return reduce(Math::max); }
    public long count() { return boxed.count(); }

    public OptionalDouble average() {
        IntSummaryStatistics s = summaryStatistics();
        return s.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(s.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public boolean anyMatch(IntPredicate test) { return boxed.anyMatch(test::test); }
    public boolean allMatch(IntPredicate test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
    public OptionalInt findFirst() { return unbox(boxed.findFirst()); }
    public OptionalInt findAny() { return findFirst(); }
    public Spliterator<Integer> spliterator() { return boxed.spliterator(); }
    public boolean isParallel() { return boxed.isParallel(); }
    public IntStream sequential() { return wrap(boxed.sequential()); }
    public IntStream parallel() { return wrap(boxed.parallel()); }
    public IntStream unordered() { return this; }
    public IntStream onClose(Runnable handler) { return wrap(boxed.onClose(handler)); }
    public void close() { boxed.close(); }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> boxes = boxed.iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() { return boxes.hasNext(); }
            public int nextInt() { return boxes.next(); }
        };
    }
}
