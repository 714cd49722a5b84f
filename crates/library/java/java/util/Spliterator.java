package java.util;

import java.util.function.Consumer;

/** The source of a stream: it hands over one element at a time. */
public interface Spliterator<T> {
    int DISTINCT = 1, SORTED = 4, ORDERED = 16, SIZED = 64, NONNULL = 256, IMMUTABLE = 1024;
    boolean tryAdvance(Consumer<? super T> action);
    Spliterator<T> trySplit();
    long estimateSize();
    int characteristics();

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) {
        }
    }
}
