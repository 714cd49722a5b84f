package java.lang.ref;

import heaplab.Vm;

/**
 * One is made for each object whose class overrides finalize(). Such an object takes two
 * collections to die: one to queue it here, and one after the Finalizer thread has called it.
 */
final class Finalizer extends FinalReference<Object> {
    private static final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    /** This list keeps the finalizers themselves alive. */
    private static Finalizer unfinalized;

    private Finalizer next, prev;

    private static class FinalizerThread extends Thread {
        FinalizerThread(ThreadGroup group) { super(group, "Finalizer"); }

        public void run() {
            while (true) {
                try {
                    ((Finalizer) queue.remove()).runFinalizer();
                } catch (InterruptedException e) {
                    // This thread never ends.
                }
            }
        }
    }

    static {
        Vm.finalization = new Runnable() {
            public void run() { runFinalization(); }
        };
        Vm.finalizerQueue = new java.util.function.IntSupplier() {
            public int getAsInt() { return (int) queue.queueLength; }
        };
        startDaemon(new FinalizerThread(systemGroup()), Thread.MAX_PRIORITY - 2);
    }

    private Finalizer(Object object) { super(object, queue); }

    /** Calls the object's own finalize(), which is protected. */
    private static native void invokeFinalize(Object object) throws Throwable;

    /** The JVM calls this when Object's constructor or clone returns. */
    static synchronized Object register(Object object) {
        Finalizer added = new Finalizer(object);
        added.next = unfinalized;
        if (unfinalized != null) unfinalized.prev = added;
        unfinalized = added;
        return object;
    }

    private void runFinalizer() {
        synchronized (Finalizer.class) {
            if (prev == null) unfinalized = next;
            else prev.next = next;
            if (next != null) next.prev = prev;
            next = prev = null;
        }
        try {
            invokeFinalize(get());
        } catch (Throwable e) {
            // The language says that whatever finalize() throws is ignored.
        }
        clear();
    }

    static void runFinalization() {
        handlePending();
        Thread helper = new Thread(systemGroup(), "Secondary finalizer") {
            public void run() {
                for (Reference<?> due; (due = queue.poll()) != null; ) {
                    ((Finalizer) due).runFinalizer();
                }
            }
        };
        helper.start();
        try {
            helper.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
