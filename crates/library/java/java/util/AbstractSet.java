package java.util;

/** Adds what it means for two sets to be equal. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object o) {
        return o == this
                || o instanceof Set && ((Set<?>) o).size() == size() && containsAll((Set<?>) o);
    }

    public int hashCode() {
        int hash = 0;
        for (E e : this) hash += Objects.hashCode(e);
        return hash;
    }
}
