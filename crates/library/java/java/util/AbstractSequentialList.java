package java.util;

/** A whole list from just listIterator(i) and size(). */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}
    public abstract ListIterator<E> listIterator(int index);
    public E get(int index) { return listIterator(Checks.index(index, size())).next(); }
    public void add(int index, E element) { listIterator(index).add(element); }

    public E set(int index, E element) {
        ListIterator<E> it = listIterator(Checks.index(index, size()));
        E old = it.next();
        it.set(element);
        return old;
    }

    public E remove(int index) {
        ListIterator<E> it = listIterator(Checks.index(index, size()));
        E old = it.next();
        it.remove();
        return old;
    }
}
