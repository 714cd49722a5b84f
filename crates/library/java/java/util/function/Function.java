package java.util.function;

import java.util.Objects;

/** Turns one value into another. */
@FunctionalInterface
public interface Function<T, R> {
    R apply(T t);

    default<V> Function<V, R> compose(Function<? super V, ? extends T> before) {
        Objects.requireNonNull(before);
        return v -> apply(before.apply(v));
    }

    default<V> Function<T, V> andThen(Function<? super R, ? extends V> after) {
        Objects.requireNonNull(after);
        return t -> after.apply(apply(t));
    }

    static <T> Function<T, T> identity() { return t -> t; }
}
