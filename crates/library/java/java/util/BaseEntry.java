package java.util;

/** What all map entries share. It has no fields, so it adds nothing to their size. */
abstract class BaseEntry<K, V> implements Map.Entry<K, V> {
    public boolean equals(Object o) {
        return o instanceof Map.Entry && Objects.equals(getKey(), ((Map.Entry<?, ?>) o).getKey())
                && Objects.equals(getValue(), ((Map.Entry<?, ?>) o).getValue());
    }

    public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue()); }
    public String toString() { return getKey() + "=" + getValue(); }
}
