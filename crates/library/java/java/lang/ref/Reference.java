package java.lang.ref;

import heaplab.Since;
import heaplab.Vm;

/**
 * Points to an object without keeping it alive. The collector treats `referent` specially: when
 * nothing stronger reaches it, the collector clears it and puts this reference on the pending list.
 * The Reference Handler thread then moves it to its queue.
 */
public abstract class Reference<T> {
    private T referent;
    volatile ReferenceQueue<? super T> queue;
    /** The next in its queue. The last points to itself. */
    volatile Reference<?> next;
    /** The next on the pending list, which the collector links. */
    private transient Reference<?> discovered;

    private static class ReferenceHandler extends Thread {
        ReferenceHandler(ThreadGroup group) { super(group, "Reference Handler"); }

        public void run() {
            while (true) {
                waitForPending();
                handlePending();
            }
        }
    }

    static {
        Vm.referenceHandling = new Runnable() {
            public void run() { handlePending(); }
        };
        startDaemon(new ReferenceHandler(systemGroup()), Thread.MAX_PRIORITY);
    }

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    /** Blocks until the pending list is not empty. */
    private static native void waitForPending();
    /** Unlinks the first pending reference. Null if there is none. */
    private static native Reference<?> takePending();

    static ThreadGroup systemGroup() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) group = group.getParent();
        return group;
    }

    static void startDaemon(Thread thread, int priority) {
        thread.setDaemon(true);
        thread.setPriority(priority);
        thread.setContextClassLoader(null);
        thread.start();
    }

    static synchronized void handlePending() {
        for (Reference<?> pending; (pending = takePending()) != null; ) {
            if (pending instanceof sun.misc.Cleaner) ((sun.misc.Cleaner) pending).clean();
            else pending.joinQueue();
        }
    }

    private boolean joinQueue() {
        ReferenceQueue<? super T> target = queue;
        return target != null && target.enqueue(this);
    }

    public T get() { return referent; }
    public void clear() { referent = null; }
    public boolean isEnqueued() { return next != null; }
    @Since(16) public final boolean refersTo(T object) { return referent == object; }
    /** Being an argument is what keeps the object reachable up to this call. */
    @Since(9) public static void reachabilityFence(Object object) {}

    public boolean enqueue() {
        if (Vm.jdk() > 8) referent = null;
        return joinQueue();
    }
}
