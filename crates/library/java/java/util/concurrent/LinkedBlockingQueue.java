package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.LinkedList;

/** A blocking queue of nodes, with no bound unless it is given one. */
public class LinkedBlockingQueue<E>
        extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    public LinkedBlockingQueue(int capacity) { super(new LinkedList<>(), capacity); }

    public LinkedBlockingQueue(Collection<? extends E> c) {
        this();
        addAll(c);
    }
}
