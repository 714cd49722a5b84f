package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/** An iterator over an array that nobody changes, so it never fails. */
final class Snapshot<E> implements Iterator<E> {
    private final Object[] elements;
    private final Consumer<E> remover;
    private int cursor;

    Snapshot(Object[] elements, Consumer<E> remover) {
        this.elements = elements;
        this.remover = remover;
    }

    public boolean hasNext() { return cursor < elements.length; }

    public E next() {
        if (!hasNext()) throw new NoSuchElementException();
        return (E) elements[cursor++];
    }

    public void remove() {
        if (remover == null) throw new UnsupportedOperationException();
        if (cursor == 0) throw new IllegalStateException();
        remover.accept((E) elements[cursor - 1]);
    }
}
