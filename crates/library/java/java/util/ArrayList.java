package java.util;

import heaplab.Vm;
import java.io.Serializable;
import java.util.function.Consumer;

/**
 * A list in an array: ten slots at the first add, then half as many again each time it fills. The
 * array never shrinks by itself.
 */
public class ArrayList<E>
        extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final Object[] EMPTY_ELEMENTDATA = {};
    private static final Object[] DEFAULTCAPACITY_EMPTY_ELEMENTDATA = {};
    transient Object[] elementData;
    private int size;

    public ArrayList() { elementData = DEFAULTCAPACITY_EMPTY_ELEMENTDATA; }

    public ArrayList(int capacity) {
        elementData = Checks.capacity(capacity) == 0 ? EMPTY_ELEMENTDATA : new Object[capacity];
    }

    public ArrayList(Collection<? extends E> c) {
        Object[] a = c.toArray();
        size = a.length;
        elementData = size == 0                  ? EMPTY_ELEMENTDATA
                : a.getClass() == Object[].class ? a
                                                 : Arrays.copyOf(a, size, Object[].class);
    }

    public int size() { return size; }
    private int checked(int index) {
        if (index >= 0 && index < size) return index;
        if (Vm.jdk() > 8) return Objects.checkIndex(index, size);
        // JDK 8 leaves a negative index for the array to refuse.
        return index < 0 ? index : Checks.index(index, size);
    }

    public E get(int index) { return (E) elementData[checked(index)]; }

    public E set(int index, E element) {
        E old = (E) elementData[checked(index)];
        elementData[index] = element;
        return old;
    }

    public void ensureCapacity(int needed) {
        if (elementData != DEFAULTCAPACITY_EMPTY_ELEMENTDATA || needed > 10) {
            ensureCapacityInternal(needed);
        }
    }

    private void ensureCapacityInternal(int needed) {
        modCount++;
        if (needed > elementData.length) grow(needed);
    }

    private void grow(int needed) {
        int old = elementData.length;
        int preferred = elementData == DEFAULTCAPACITY_EMPTY_ELEMENTDATA ? 10 : old + (old >> 1);
        elementData = Arrays.copyOf(elementData, Math.max(preferred, needed));
    }

    public void trimToSize() {
        modCount++;
        if (size < elementData.length) {
            elementData = size == 0 ? EMPTY_ELEMENTDATA : Arrays.copyOf(elementData, size);
        }
    }

    public boolean add(E e) {
        ensureCapacityInternal(size + 1);
        elementData[size++] = e;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> c) { return insert(size, c.toArray()); }

    public boolean addAll(int index, Collection<? extends E> c) {
        return insert(index, c.toArray());
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int length) {
        Checks.position(index, size);
        ensureCapacityInternal(size + length);
        System.arraycopy(elementData, index, elementData, index + length, size - index);
        size += length;
    }

    public E remove(int index) {
        E old = (E) elementData[checked(index)];
        removeRange(index, index + 1);
        return old;
    }

    public boolean remove(Object o) {
        int index = indexOf(o);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        modCount++;
        System.arraycopy(elementData, to, elementData, from, size - to);
        // A slot left filled would keep its object alive.
        for (; from < to; from++) elementData[--size] = null;
    }

    public int indexOf(Object o) {
        for (int i = 0; i < size; i++)
            if (Objects.equals(o, elementData[i])) return i;
        return -1;
    }

    public boolean contains(Object o) { return indexOf(o) >= 0; }
    public Object[] toArray() { return Arrays.copyOf(elementData, size); }

    public void forEach(Consumer<? super E> action) {
        for (int i = 0, expected = modCount; i < size; i++) {
            action.accept((E) elementData[i]);
            Checks.unchanged(modCount, expected);
        }
    }

    public void sort(Comparator<? super E> order) {
        Arrays.sort((E[]) elementData, 0, size, order);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.elementData = toArray();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
