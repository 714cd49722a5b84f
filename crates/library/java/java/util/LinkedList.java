package java.util;

import java.io.*;

/** A doubly linked list: each element costs a node of 24 bytes. */
public class LinkedList<E>
        extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    transient int size;
    transient Node<E> first, last;

    private static class Node<E> {
        E item;
        Node<E> next, prev;
    }

    public LinkedList() {}
    public LinkedList(Collection<? extends E> c) { addAll(c); }
    /** Links a new node before next, or at the end if next is null. */
    private void link(E item, Node<E> next) {
        Node<E> node = new Node<>();
        node.item = item;
        join(next == null ? last : next.prev, node);
        join(node, next);
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        E item = node.item;
        join(node.prev, node.next);
        node.item = null;
        node.prev = node.next = null;
        size--;
        modCount++;
        return item;
    }

    private void join(Node<E> left, Node<E> right) {
        if (left == null) {
            first = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            last = left;
        } else {
            right.prev = left;
        }
    }

    private Node<E> node(int index) {
        if (index == size) return null;
        Node<E> node = index < size / 2 ? first : last;
        if (index < size / 2) {
            while (index-- > 0) node = node.next;
        } else {
            while (++index < size) node = node.prev;
        }
        return node;
    }

    public int size() { return size; }
    public E get(int index) { return node(Checks.index(index, size)).item; }

    public boolean add(E e) {
        link(e, null);
        return true;
    }

    public boolean addAll(Collection<? extends E> c) { return addAll(size, c); }
    public void addFirst(E e) { link(e, first); }
    public void addLast(E e) { link(e, null); }
    public E getFirst() { return Checks.found(first).item; }
    public E getLast() { return Checks.found(last).item; }
    public E removeFirst() { return unlink(Checks.found(first)); }
    public E removeLast() { return unlink(Checks.found(last)); }

    public boolean offerFirst(E e) {
        addFirst(e);
        return true;
    }

    public E peekFirst() { return isEmpty() ? null : getFirst(); }
    public E pollFirst() { return isEmpty() ? null : removeFirst(); }

    public boolean offerLast(E e) {
        addLast(e);
        return true;
    }

    public E peekLast() { return isEmpty() ? null : getLast(); }
    public E pollLast() { return isEmpty() ? null : removeLast(); }
    public boolean offer(E e) { return offerLast(e); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public E element() { return getFirst(); }
    public E remove() { return removeFirst(); }
    public void push(E e) { addFirst(e); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object o) { return remove(o); }

    public boolean removeLastOccurrence(Object o) {
        return Views.removeFirst(descendingIterator(), o);
    }

    public Iterator<E> descendingIterator() { return Views.backwards(listIterator(size)); }
    public Object clone() { return new LinkedList<>(this); }

    public ListIterator<E> listIterator(int index) {
        return new ListItr(Checks.position(index, size));
    }

    private final class ListItr implements ListIterator<E> {
        private Node<E> next, lastReturned;
        private int nextIndex, expectedModCount = modCount;
        ListItr(int index) { next = node(nextIndex = index); }
        public boolean hasNext() { return nextIndex < size; }
        public boolean hasPrevious() { return nextIndex > 0; }
        public int nextIndex() { return nextIndex; }
        public int previousIndex() { return nextIndex - 1; }
        public E next() {
            Checks.unchanged(modCount, expectedModCount);
            lastReturned = Checks.found(next);
            next = next.next;
            nextIndex++;
            return lastReturned.item;
        }
        public E previous() {
            Checks.unchanged(modCount, expectedModCount);
            lastReturned = next = Checks.found(next == null ? last : next.prev);
            nextIndex--;
            return next.item;
        }
        private Node<E> current() {
            Checks.unchanged(modCount, expectedModCount);
            Checks.state(lastReturned != null);
            return lastReturned;
        }
        public void set(E e) { current().item = e; }
        public void remove() {
            if (current() == next) {
                next = next.next;
            } else {
                nextIndex--;
            }
            unlink(lastReturned);
            lastReturned = null;
            expectedModCount++;
        }
        public void add(E e) {
            Checks.unchanged(modCount, expectedModCount);
            link(e, next);
            lastReturned = null;
            nextIndex++;
            expectedModCount++;
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(size());
        for (E element : this) out.writeObject(element);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        for (int left = in.readInt(); left > 0; left--) link((E) in.readObject(), null);
    }
}
