package java.lang.ref;

import heaplab.Since;
import java.util.*;
import java.util.concurrent.ThreadFactory;

/** Runs an action after an object dies. An action that refers to its object keeps it alive. */
@Since(9)
public final class Cleaner {
    public interface Cleanable {
        void clean();
    }

    private static int count;

    private final CleanerImpl impl = new CleanerImpl();

    /**
     * The thread's state, apart from the Cleaner, so that the Cleaner can die and the thread end.
     */
    private static final class CleanerImpl implements Runnable {
        final ReferenceQueue<Object> queue = new ReferenceQueue<>();
        final Set<Cleanable> waiting = Collections.synchronizedSet(new HashSet<Cleanable>());

        public void run() {
            while (!waiting.isEmpty()) {
                try {
                    ((Cleanable) queue.remove()).clean();
                } catch (Throwable e) {
                    // One action's failure must not stop the others.
                }
            }
        }
    }

    private static final class PhantomCleanable extends PhantomReference<Object>
            implements Cleanable {
        private final CleanerImpl owner;
        private final Runnable action;

        PhantomCleanable(Object object, CleanerImpl owner, Runnable action) {
            super(Objects.requireNonNull(object, "obj"), owner.queue);
            this.owner = owner;
            this.action = Objects.requireNonNull(action, "action");
            owner.waiting.add(this);
        }

        public void clean() {
            if (!owner.waiting.remove(this)) return;
            clear();
            action.run();
        }
    }

    private Cleaner(ThreadFactory factory) {
        register(this, () -> {});
        Reference.startDaemon(factory.newThread(impl), Thread.MAX_PRIORITY - 2);
    }

    public static Cleaner create() {
        return create(work -> new Thread(work, "Cleaner-" + count++));
    }
    public static Cleaner create(ThreadFactory factory) { return new Cleaner(factory); }
    public Cleanable register(Object object, Runnable action) {
        return new PhantomCleanable(object, impl, action);
    }
}
