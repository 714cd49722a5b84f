package java.util;

import heaplab.Since;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value or none: one more object around the value. */
public final class Optional<T> {
    private static final Optional<?> EMPTY = new Optional<>(null);
    private final T value;

    private Optional(T value) { this.value = value; }
    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }

    public static <T> Optional<T> of(T value) {
        return new Optional<>(Objects.requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(T value) {
        return value == null ? empty() : of(value);
    }

    public T get() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    public boolean isPresent() { return value != null; }

    @Since(11) public boolean isEmpty() {
        return value == null;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) action.accept(value);
    }

    @Since(9) public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        ifPresent(action);
        if (value == null) otherwise.run();
    }

    public Optional<T> filter(Predicate<? super T> test) {
        return value != null && test.test(value) ? this : empty();
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> f) {
        return Optional.<U>ofNullable(value == null ? null : f.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, Optional<U>> f) {
        return value == null ? empty() : Objects.requireNonNull(f.apply(value));
    }

    @Since(9) public Optional<T> or(Supplier<? extends Optional<? extends T>> other) {
        return value != null ? this : (Optional<T>) other.get();
    }

    @Since(9) public Stream<T> stream() {
        return Stream.ofNullable(value);
    }

    public T orElse(T other) { return value != null ? value : other; }
    public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }

    @Since(10) public T orElseThrow() {
        return get();
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> error) throws X {
        if (value == null) throw error.get();
        return value;
    }

    public boolean equals(Object o) {
        return o instanceof Optional && Objects.equals(value, ((Optional<?>) o).value);
    }

    public int hashCode() { return Objects.hashCode(value); }

    public String toString() {
        return value == null ? "Optional.empty" : "Optional[" + value + "]";
    }
}
