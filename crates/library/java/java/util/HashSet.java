package java.util;

import java.io.*;

/** The keys of a HashMap, so an element costs as much as a map entry. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    private static final Object PRESENT = new Object();
    private transient HashMap<E, Object> map;

    public HashSet() { map = new HashMap<>(); }
    public HashSet(int capacity) { map = new HashMap<>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<>(capacity, loadFactor); }

    public HashSet(Collection<? extends E> c) {
        this(Math.max((int) (c.size() / 0.75f) + 1, 16));
        addAll(c);
    }

    HashSet(int capacity, float loadFactor, boolean linked) {
        map = new LinkedHashMap<>(capacity, loadFactor);
    }

    public int size() { return map.size(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
    public boolean contains(Object o) { return map.containsKey(o); }
    public boolean add(E e) { return map.put(e, PRESENT) == null; }
    public boolean remove(Object o) { return map.remove(o) == PRESENT; }
    public void clear() { map.clear(); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(size());
        for (E element : this) out.writeObject(element);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        int size = in.readInt(), capacity = (int) (size / 0.75f);
        map = this instanceof LinkedHashSet ? new LinkedHashMap<>(capacity)
                : new HashMap<>(capacity);
        for (int i = 0; i < size; i++) map.put((E) in.readObject(), PRESENT);
    }
}
