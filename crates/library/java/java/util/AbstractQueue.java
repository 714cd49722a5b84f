package java.util;

/** The throwing queue methods, from those that return null or false. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E e) {
        if (!offer(e)) throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() { return Checks.found(poll()); }
    public E element() { return Checks.found(peek()); }

    public void clear() {
        while (poll() != null) {
        }
    }
}
