package java.util;

/** A whole collection from just iterator() and size(). */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}
    public abstract Iterator<E> iterator();
    public abstract int size();
    public boolean isEmpty() { return size() == 0; }
    public boolean add(E e) { throw new UnsupportedOperationException(); }

    public boolean contains(Object o) {
        for (E e : this)
            if (Objects.equals(o, e)) return true;
        return false;
    }

    public Object[] toArray() { return toArray(new Object[size()]); }

    public <T> T[] toArray(T[] a) {
        int size = size(), n = 0;
        T[] result = a.length < size ? Arrays.copyOf(a, size) : a;
        for (E e : this) {
            if (n == result.length) result = Arrays.copyOf(result, n + 1);
            result[n++] = (T) e;
        }
        // A weak or concurrent collection may have shrunk meanwhile.
        if (n < size) return Arrays.copyOf(result, n);
        if (n < result.length) result[n] = null;
        return result;
    }

    public boolean remove(Object o) { return Views.removeFirst(iterator(), o); }

    public boolean containsAll(Collection<?> c) {
        for (Object e : c)
            if (!contains(e)) return false;
        return true;
    }

    public boolean addAll(Collection<? extends E> c) {
        boolean changed = false;
        for (E e : c) changed |= add(e);
        return changed;
    }

    public boolean removeAll(Collection<?> c) { return removeIf(c::contains); }
    public boolean retainAll(Collection<?> c) { return removeIf(e -> !c.contains(e)); }
    public void clear() { removeIf(e -> true); }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E e : this) text.add(e == this ? "(this Collection)" : String.valueOf(e));
        return text.toString();
    }
}
