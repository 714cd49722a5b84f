package java.util;

import heaplab.Since;

/** The forerunner of Iterator. */
public interface Enumeration<E> {
    boolean hasMoreElements();
    E nextElement();

    @Since(9) default Iterator<E> asIterator() {
        return new Iterator<E>() {
            public boolean hasNext() { return hasMoreElements(); }
            public E next() { return nextElement(); }
        };
    }
}
