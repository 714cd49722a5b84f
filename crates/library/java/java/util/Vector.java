package java.util;

import java.io.Serializable;

/** A synchronized list in an array, which doubles when it fills. */
public class Vector<E>
        extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() { this(10); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int increment) {
        elementData = new Object[Checks.capacity(capacity)];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> c) {
        elementData = c.toArray(new Object[0]);
        elementCount = elementData.length;
    }

    public synchronized int size() { return elementCount; }
    public synchronized int capacity() { return elementData.length; }

    public synchronized void ensureCapacity(int needed) {
        modCount++;
        int old = elementData.length;
        if (needed <= old) return;
        int step = capacityIncrement > 0 ? capacityIncrement : old;
        elementData = Arrays.copyOf(elementData, Math.max(old + step, needed));
    }

    public synchronized void trimToSize() { elementData = toArray(); }

    public synchronized void setSize(int size) {
        ensureCapacity(size);
        while (elementCount > size) elementData[--elementCount] = null;
        elementCount = size;
    }

    public synchronized E get(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return (E) elementData[index];
    }

    public synchronized E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public synchronized boolean add(E e) {
        insertElementAt(e, elementCount);
        return true;
    }

    public synchronized void insertElementAt(E e, int index) {
        if (index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        }
        ensureCapacity(elementCount + 1);
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = e;
        elementCount++;
    }

    public synchronized E remove(int index) {
        E old = get(index);
        System.arraycopy(elementData, index + 1, elementData, index, elementCount - index - 1);
        setSize(elementCount - 1);
        return old;
    }

    public void add(int index, E element) { insertElementAt(element, index); }

    public synchronized boolean addAll(Collection<? extends E> c) {
        return addAll(elementCount, c);
    }

    public synchronized boolean addAll(int index, Collection<? extends E> c) {
        ensureCapacity(elementCount + c.size());
        return super.addAll(index, c);
    }

    public synchronized boolean remove(Object o) { return super.remove(o); }
    public synchronized boolean contains(Object o) { return super.contains(o); }
    public synchronized Object[] toArray() { return Arrays.copyOf(elementData, elementCount); }
    public synchronized String toString() { return super.toString(); }
    public synchronized Object clone() { return new Vector<>(this); }
    public void clear() { setSize(0); }
    public void addElement(E e) { add(e); }
    public E elementAt(int index) { return get(index); }
    public void setElementAt(E e, int index) { set(index, e); }
    public boolean removeElement(Object o) { return remove(o); }
    public void removeElementAt(int index) { remove(index); }
    public void removeAllElements() { setSize(0); }
    public synchronized E firstElement() { return get(Checks.nonEmpty(0, elementCount)); }

    public synchronized E lastElement() {
        return get(Checks.nonEmpty(elementCount - 1, elementCount));
    }

    public Enumeration<E> elements() { return Collections.enumeration(this); }

    public synchronized int indexOf(Object o, int from) {
        for (int i = from; i < size(); i++)
            if (Objects.equals(o, get(i))) return i;
        return -1;
    }

    public synchronized int lastIndexOf(Object o, int from) {
        while (from >= 0 && !Objects.equals(o, get(from))) from--;
        return from;
    }

    public synchronized void copyInto(Object[] a) { System.arraycopy(toArray(), 0, a, 0, size()); }
}
