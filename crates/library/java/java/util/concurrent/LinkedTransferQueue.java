package java.util.concurrent;

import java.io.Serializable;
import java.util.LinkedList;

/** A queue whose producer can wait until a consumer has taken the element. */
public class LinkedTransferQueue<E> extends WaitingQueue<E>
        implements BlockingQueue<E>, Serializable {
    private long taken;

    public LinkedTransferQueue() { super(new LinkedList<>(), Integer.MAX_VALUE); }
    public void put(E e) { offer(e); }
    public boolean offer(E e, long timeout, TimeUnit unit) { return offer(e); }

    public E poll() {
        synchronized (lock) {
            if (items.isEmpty()) return null;
            taken++;
            lock.notifyAll();
            return items.poll();
        }
    }

    public void transfer(E e) throws InterruptedException {
        synchronized (lock) {
            offer(e);
            long turn = taken + size();
            lock.await(() -> taken >= turn || isEmpty(), Monitor.FOREVER);
        }
    }
}
