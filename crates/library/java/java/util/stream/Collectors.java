package java.util.stream;

import heaplab.Since;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.*;

/** The everyday collectors. Streams never split here, so these have no combiner. */
public final class Collectors {
    private Collectors() {}
    private static <T, A, R> Collector<T, ?, R> of(
            Supplier<A> supplier, BiConsumer<A, T> add, Function<A, R> finisher) {
        return Collector.of(supplier, add, null, finisher);
    }

    private static <T, R> Collector<T, ?, R> into(Supplier<R> supplier, BiConsumer<R, T> add) {
        return of(supplier, add, Function.<R>identity());
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(
            Supplier<C> factory) {
        return into(factory, Collection::add);
    }

    public static <T> Collector<T, ?, List<T>> toList() { return toCollection(ArrayList::new); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }

    @Since(10) public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    @Since(10) public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return of(() ->
                          new StringJoiner(delimiter, prefix, suffix),
                StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> f, Collector<? super U, A, R> next) {
        return of(next.supplier(),
                (A a, T t) -> next.accumulator().accept(a, f.apply(t)), next.finisher());
    }

    @Since(9) public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> test, Collector<? super T, A, R> next) {
        return of(next.supplier(), (A a, T t) -> {
            if (test.test(t)) next.accumulator().accept(a, t);
        }, next.finisher());
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(
            Collector<T, A, R> c, Function<R, RR> finisher) {
        return Collector.of(
                c.supplier(), c.accumulator(), c.combiner(), c.finisher().andThen(finisher));
    }

    public static <T> Collector<T, ?, Long> counting() { return summingLong(t -> 1); }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(
            ToIntFunction<? super T> f) {
        return into(IntSummaryStatistics::new, (s, t) -> s.accept(f.applyAsInt(t)));
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
            ToLongFunction<? super T> f) {
        return into(LongSummaryStatistics::new, (s, t) -> s.accept(f.applyAsLong(t)));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
            ToDoubleFunction<? super T> f) {
        return into(DoubleSummaryStatistics::new, (s, t) -> s.accept(f.applyAsDouble(t)));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingInt(f), s -> (int) s.getSum());
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingLong(f), s -> (long) s.getSum());
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingDouble(f), s -> (double) s.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingInt(f), s -> s.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingLong(f), s -> s.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingDouble(f), s -> s.getAverage());
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> op) {
        return reducing(identity, Function.<T>identity(), op);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> op) {
        return collectingAndThen(
                Collectors.<T>reducing(null, (a, b) -> a == null ? b : op.apply(a, b)),
                Optional::ofNullable);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> f, BinaryOperator<U> op) {
        return of(() ->
                          (U[]) new Object[] {identity},
                (U[] box, T t) -> box[0] = op.apply(box[0], f.apply(t)), box -> box[0]);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, HashMap::new, next);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> factory,
            Collector<? super T, A, D> next) {
        BiConsumer<M, T> add = (map, t) -> {
            K k = Objects.requireNonNull(key.apply(t), "element cannot be mapped to a null key");
            A group = ((Map<K, A>) map).computeIfAbsent(k, absent -> next.supplier().get());
            next.accumulator().accept(group, t);
        };
        return of(factory, add, map -> {
            map.replaceAll((k, group) -> next.finisher().apply((A) group));
            return map;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(
            Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> next) {
        return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(test::test, () -> {
            Map<Boolean, D> sides = new LinkedHashMap<>();
            sides.put(false, (D) next.supplier().get());
            sides.put(true, (D) next.supplier().get());
            return sides;
        }, next);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>>into(HashMap::new, (map, t) -> {
            K k = key.apply(t);
            map.merge(k, value.apply(t), (a, b) -> {
                throw new IllegalStateException("Duplicate key " + (heaplab.Vm.jdk() == 8 ? a
                        : k + " (attempted merging values " + a + " and " + b + ")"));
            });
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merge, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merge, Supplier<M> factory) {
        return into(factory, (map, t) -> map.merge(key.apply(t), value.apply(t), merge));
    }

    @Since(10) public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    @Since(9) public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> f, Collector<? super U, A, R> next) {
        return of(next.supplier(),
                (A a, T t) ->
                        f.apply(t).forEach(u -> next.accumulator().accept(a, u)),
                next.finisher());
    }

    @Since(12) public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> a,
            Collector<? super T, ?, R2> b, BiFunction<? super R1, ? super R2, R> merge) {
        return collectingAndThen(Collectors.<T>toList(),
                all -> merge.apply(all.stream().collect(a), all.stream().collect(b)));
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> key) {
        return groupingByConcurrent(key, toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return groupingBy(key, ConcurrentHashMap::new, next);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), ConcurrentHashMap::new);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merge) {
        return toMap(key, value, merge, ConcurrentHashMap::new);
    }
}
