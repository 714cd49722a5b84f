package java.util;

/** A whole list from just get(i) and size(). */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of size, so that an iterator can notice one made behind its back. */
    protected transient int modCount;
    protected AbstractList() {}
    public abstract E get(int index);
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }

    public boolean add(E e) {
        add(size(), e);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> c) {
        Checks.position(index, size());
        Object[] added = c.toArray();
        for (Object e : added) add(index++, (E) e);
        return added.length > 0;
    }

    public int indexOf(Object o) {
        for (ListIterator<E> it = listIterator(); it.hasNext();) {
            if (Objects.equals(o, it.next())) return it.previousIndex();
        }
        return -1;
    }

    public int lastIndexOf(Object o) {
        for (ListIterator<E> it = listIterator(size()); it.hasPrevious();) {
            if (Objects.equals(o, it.previous())) return it.nextIndex();
        }
        return -1;
    }

    public void clear() { removeRange(0, size()); }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> it = listIterator(from); from < to; from++) {
            it.next();
            it.remove();
        }
    }

    public Iterator<E> iterator() { return listIterator(); }
    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) {
        return new Itr(Checks.position(index, size()));
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        Checks.range(from, to, size());
        return new SubList<>(this, from, to - from);
    }

    public boolean equals(Object o) {
        return o == this || o instanceof List && Arrays.equals(toArray(), ((List<?>) o).toArray());
    }

    public int hashCode() { return Arrays.hashCode(toArray()); }

    private final class Itr implements ListIterator<E> {
        int cursor, lastRet = -1, expectedModCount = modCount;
        Itr(int index) { cursor = index; }
        public boolean hasNext() { return cursor != size(); }
        public boolean hasPrevious() { return cursor != 0; }
        public int nextIndex() { return cursor; }
        public int previousIndex() { return cursor - 1; }
        public E next() {
            E e = visit(cursor);
            cursor++;
            return e;
        }
        public E previous() {
            E e = visit(cursor - 1);
            cursor--;
            return e;
        }
        private E visit(int index) {
            Checks.unchanged(modCount, expectedModCount);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            return get(lastRet = index);
        }
        private int current() {
            Checks.state(lastRet >= 0);
            Checks.unchanged(modCount, expectedModCount);
            return lastRet;
        }
        public void set(E e) { AbstractList.this.set(current(), e); }
        public void remove() {
            AbstractList.this.remove(current());
            changed(lastRet);
        }
        public void add(E e) {
            Checks.unchanged(modCount, expectedModCount);
            AbstractList.this.add(cursor, e);
            changed(cursor + 1);
        }
        private void changed(int index) {
            cursor = index;
            lastRet = -1;
            expectedModCount = modCount;
        }
    }

    /** A window on a list. However small, it keeps the whole parent alive. */
    private static final class SubList<E> extends AbstractList<E> {
        private final AbstractList<E> parent;
        private final int offset;
        private int size;
        SubList(AbstractList<E> parent, int offset, int size) {
            this.parent = parent;
            this.offset = offset;
            resized(size);
        }
        public int size() {
            Checks.unchanged(parent.modCount, modCount);
            return size;
        }
        public E get(int i) { return parent.get(offset + Checks.index(i, size())); }
        public E set(int i, E e) { return parent.set(offset + Checks.index(i, size()), e); }
        public void add(int i, E e) {
            parent.add(offset + Checks.position(i, size()), e);
            resized(1);
        }
        public E remove(int i) {
            E old = parent.remove(offset + Checks.index(i, size()));
            resized(-1);
            return old;
        }
        private void resized(int change) {
            size += change;
            modCount = parent.modCount;
        }
    }
}
