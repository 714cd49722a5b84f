package java.util;

import java.util.function.Consumer;

/** Walks a sequence. Each for-each loop over a collection allocates one. */
public interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }

    default void forEachRemaining(Consumer<? super E> action) {
        while (hasNext()) action.accept(next());
    }
}
