package java.util.stream;

import heaplab.Since;
import java.util.*;
import java.util.function.*;

/** A lazy sequence that can be used once. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> test);
    <R> Stream<R> map(Function<? super T, ? extends R> f);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> distinct();
    Stream<T> skip(long n);
    Stream<T> limit(long n);
    @Since(9) Stream<T> takeWhile(Predicate<? super T> test);
    @Since(9) Stream<T> dropWhile(Predicate<? super T> test);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f);
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    IntStream mapToInt(ToIntFunction<? super T> f);
    LongStream mapToLong(ToLongFunction<? super T> f);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> f);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> f);
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> f);
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> f);
    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> add, BiConsumer<R, R> combiner);
    <R, A> R collect(Collector<? super T, A, R> c);
    <U> U reduce(U identity, BiFunction<U, ? super T, U> f, BinaryOperator<U> combiner);
    T reduce(T identity, BinaryOperator<T> f);
    Optional<T> reduce(BinaryOperator<T> f);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    long count();
    Object[] toArray();
    <A> A[] toArray(IntFunction<A[]> generator);
    boolean anyMatch(Predicate<? super T> test);
    boolean allMatch(Predicate<? super T> test);
    boolean noneMatch(Predicate<? super T> test);
    Optional<T> findFirst();
    Optional<T> findAny();

    @Since(16) default List<T> toList() {
        return Collections.unmodifiableList(collect(Collectors.<T>toList()));
    }

    static <T> Stream<T> empty() { return new Pipeline<T>(sink -> false); }
    static <T> Stream<T> of(T t) { return Collections.singletonList(t).stream(); }
    @SafeVarargs
    static <T> Stream<T> of(T... values) {
        return Arrays.stream(values);
    }

    @Since(9) static <T> Stream<T> ofNullable(T t) {
        return t == null ? empty() : of(t);
    }

    static <T> Stream<T> generate(Supplier<T> supplier) {
        return new Pipeline<T>(sink -> {
            sink.accept(supplier.get());
            return true;
        });
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> f) {
        return generate(new Supplier<T>() {
            T last;
            boolean started;
            public T get() {
                last = started ? f.apply(last) : seed;
                started = true;
                return last;
            }
        });
    }

    @Since(9)
    static <T> Stream<T> iterate(T seed, Predicate<? super T> hasNext, UnaryOperator<T> f) {
        return iterate(seed, f).takeWhile(hasNext);
    }

    static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
        return Stream.<Stream<? extends T>>of(a, b).<T>flatMap(s -> s);
    }

    static <T> Builder<T> builder() {
        List<T> list = new ArrayList<>();
        return new Builder<T>() {
            public void accept(T t) { list.add(t); }
            public Stream<T> build() { return list.stream(); }
        };
    }

    interface Builder<T> extends Consumer<T> {
        void accept(T t);
        Stream<T> build();
        default Builder<T> add(T t) {
            accept(t);
            return this;
        }
    }
}
