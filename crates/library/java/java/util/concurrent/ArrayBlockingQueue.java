package java.util.concurrent;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Collection;

/** A blocking queue whose room is allocated at the start. */
public class ArrayBlockingQueue<E>
        extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public ArrayBlockingQueue(int capacity) { super(new ArrayDeque<>(capacity), capacity); }
    public ArrayBlockingQueue(int capacity, boolean fair) { this(capacity); }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> c) {
        this(capacity);
        addAll(c);
    }
}
