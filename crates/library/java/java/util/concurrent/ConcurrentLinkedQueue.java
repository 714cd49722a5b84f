package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.LinkedList;
import java.util.Queue;

/** A queue that threads can share. Here it takes a lock; the JDK's does not. */
public class ConcurrentLinkedQueue<E> extends LockedQueue<E> implements Queue<E>, Serializable {
    public ConcurrentLinkedQueue() { super(new LinkedList<>(), Integer.MAX_VALUE); }

    public ConcurrentLinkedQueue(Collection<? extends E> c) {
        this();
        addAll(c);
    }
}
