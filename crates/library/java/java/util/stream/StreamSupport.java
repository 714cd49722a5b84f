package java.util.stream;

import java.util.Spliterator;

/** Makes a stream of a spliterator. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        Stream<T> stream = new Pipeline<T>(source::tryAdvance);
        return parallel ? stream.parallel() : stream;
    }
}
