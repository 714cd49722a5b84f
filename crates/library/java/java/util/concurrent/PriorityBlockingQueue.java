package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

/** A blocking queue that gives its least element first. It has no bound. */
public class PriorityBlockingQueue<E>
        extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public PriorityBlockingQueue() { this(11); }
    public PriorityBlockingQueue(int capacity) { this(capacity, null); }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        super(new PriorityQueue<E>(capacity, order), Integer.MAX_VALUE);
    }

    public PriorityBlockingQueue(Collection<? extends E> c) {
        super(new PriorityQueue<E>(c), Integer.MAX_VALUE);
    }

    public void put(E e) { offer(e); }
    public boolean offer(E e, long timeout, TimeUnit unit) { return offer(e); }
}
