package java.util;

/** A fail-fast iterator that looks one element ahead. Null marks the end. */
abstract class Cursor<E> implements Iterator<E> {
    private E next, current;
    private boolean started;
    private int expectedModCount;
    Cursor(int modCount) { expectedModCount = modCount; }
    abstract int modCount();
    abstract E advance();
    abstract void delete(E e);

    public boolean hasNext() {
        if (!started) next = advance();
        started = true;
        return next != null;
    }

    public E next() {
        Checks.unchanged(modCount(), expectedModCount);
        hasNext();
        current = Checks.found(next);
        next = advance();
        return current;
    }

    public void remove() {
        Checks.state(current != null);
        Checks.unchanged(modCount(), expectedModCount);
        delete(current);
        current = null;
        expectedModCount = modCount();
    }
}
