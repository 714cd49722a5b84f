package java.util.stream;

import java.util.*;
import java.util.function.*;

/**
 * One stage of a stream. Nothing runs until a terminal operation pulls, and then each element
 * passes through every stage before the next one starts. Parallel streams run the same way.
 */
final class Pipeline<T> implements Stream<T> {
    /** Gives the sink at most one element, and says false when there are no more. */
    interface Source<T> {
        boolean pull(Consumer<T> sink);
    }

    private Source<T> source;
    private boolean parallel;
    private List<Runnable> closers = new ArrayList<>();

    Pipeline(Source<T> source) { this.source = source; }

    private Source<T> take() {
        Source<T> taken = source;
        if (taken == null)
            throw new IllegalStateException("stream has already been operated upon or closed");
        source = null;
        return taken;
    }

    private <R> Stream<R> then(Source<R> source) {
        Pipeline<R> next = new Pipeline<>(source);
        next.parallel = parallel;
        next.closers = closers;
        return next;
    }

    private <R> Stream<R> stage(BiConsumer<T, Consumer<R>> step) {
        Source<T> up = take();
        return then(sink -> up.pull(t -> step.accept(t, sink)));
    }

    public Stream<T> filter(Predicate<? super T> test) {
        return stage((t, sink) -> {
            if (test.test(t)) sink.accept(t);
        });
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> f) {
        return stage((t, sink) -> sink.accept(f.apply(t)));
    }

    public Stream<T> peek(Consumer<? super T> action) {
        return map(t -> {
            action.accept(t);
            return t;
        });
    }

    public Stream<T> distinct() { return filter(new HashSet<T>()::add); }

    private static long[] counter(long n) {
        if (n < 0) throw new IllegalArgumentException(Long.toString(n));
        return new long[] {n};
    }

    public Stream<T> skip(long n) {
        long[] left = counter(n);
        return filter(t -> left[0]-- <= 0);
    }

    public Stream<T> limit(long n) {
        long[] left = counter(n);
        Source<T> up = take();
        return then(sink -> left[0] > 0 && up.pull(t -> {
            left[0]--;
            sink.accept(t);
        }));
    }

    public Stream<T> takeWhile(Predicate<? super T> test) {
        boolean[] open = {true};
        Source<T> up = take();
        return then(sink -> open[0] && up.pull(t -> {
            if (open[0] = test.test(t)) sink.accept(t);
        }));
    }

    public Stream<T> dropWhile(Predicate<? super T> test) {
        boolean[] open = {false};
        return filter(t -> open[0] = open[0] || !test.test(t));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f) {
        Source<T> up = take();
        return then(new Source<R>() {
            Stream<? extends R> inner;
            Spliterator<? extends R> elements;
            public boolean pull(Consumer<R> sink) {
                if (inner == null) {
                    return up.pull(t -> {
                        if ((inner = f.apply(t)) != null) elements = inner.spliterator();
                    });
                }
                if (!elements.tryAdvance(sink)) {
                    inner.close();
                    inner = null;
                }
                return true;
            }
        });
    }

    public Stream<T> sorted() { return sorted(null); }
    /** Must hold every element before it can pass on the first. */
    public Stream<T> sorted(Comparator<? super T> order) {
        Stream<T> all = then(take());
        return then(new Source<T>() {
            Spliterator<T> sorted;
            public boolean pull(Consumer<T> sink) {
                if (sorted == null) {
                    List<T> list = all.collect(Collectors.toList());
                    list.sort(order);
                    sorted = list.spliterator();
                }
                return sorted.tryAdvance(sink);
            }
        });
    }

    public IntStream mapToInt(ToIntFunction<? super T> f) {
        return new IntPipeline(map(f::applyAsInt));
    }

    public LongStream mapToLong(ToLongFunction<? super T> f) {
        return new LongPipeline(map(f::applyAsLong));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> f) {
        return new DoublePipeline(map(f::applyAsDouble));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> f) {
        return new IntPipeline(flatMap(t -> f.apply(t).boxed()));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> f) {
        return new LongPipeline(flatMap(t -> f.apply(t).boxed()));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> f) {
        return new DoublePipeline(flatMap(t -> f.apply(t).boxed()));
    }

    public void forEach(Consumer<? super T> action) {
        Consumer<T> sink = action::accept;
        for (Source<T> up = take(); up.pull(sink);) {
        }
    }

    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public <R> R collect(
            Supplier<R> supplier, BiConsumer<R, ? super T> add, BiConsumer<R, R> combiner) {
        R result = supplier.get();
        forEach(t -> add.accept(result, t));
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> c) {
        A result = collect(c.supplier(), c.accumulator(), null);
        return c.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)
                ? (R) result
                : c.finisher().apply(result);
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> f, BinaryOperator<U> combiner) {
        U[] result = (U[]) new Object[] {identity};
        forEach(t -> result[0] = f.apply(result[0], t));
        return result[0];
    }

    public T reduce(T identity, BinaryOperator<T> f) { return reduce(identity, f, f); }
    public Optional<T> reduce(BinaryOperator<T> f) { return collect(Collectors.reducing(f)); }

    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>minBy(order));
    }

    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>maxBy(order));
    }

    public long count() {
        long[] count = {0};
        forEach(t -> count[0]++);
        return count[0];
    }

    public Object[] toArray() { return toArray(Object[] ::new); }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        List<T> list = toList();
        return list.toArray(generator.apply(list.size()));
    }

    public boolean anyMatch(Predicate<? super T> test) { return filter(test).iterator().hasNext(); }
    public boolean allMatch(Predicate<? super T> test) { return !anyMatch(test.negate()); }
    public boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }

    public Optional<T> findFirst() {
        Iterator<T> it = iterator();
        return it.hasNext() ? Optional.of(it.next()) : Optional.empty();
    }

    public Optional<T> findAny() { return findFirst(); }

    public Iterator<T> iterator() {
        Source<T> up = take();
        LinkedList<T> ready = new LinkedList<>();
        return new Iterator<T>() {
            public boolean hasNext() {
                while (ready.isEmpty() && up.pull(ready::add)) {
                }
                return !ready.isEmpty();
            }
            public T next() {
                hasNext();
                return ready.removeFirst();
            }
        };
    }

    public Spliterator<T> spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), 0);
    }

    public boolean isParallel() { return parallel; }

    public Stream<T> sequential() {
        parallel = false;
        return this;
    }

    public Stream<T> parallel() {
        parallel = true;
        return this;
    }

    public Stream<T> unordered() { return this; }

    public Stream<T> onClose(Runnable handler) {
        closers.add(handler);
        return this;
    }

    public void close() {
        source = null;
        while (!closers.isEmpty()) closers.remove(0).run();
    }
}
