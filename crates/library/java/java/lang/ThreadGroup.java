package java.lang;

import java.util.*;

/** A tree of running threads. Its root prints the exceptions that nobody catches. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup SYSTEM = new ThreadGroup();

    private final ThreadGroup parent;
    private final String name;
    private int maxPriority = Thread.MAX_PRIORITY;
    private boolean daemon;
    final Vector<Thread> threads = new Vector<>();
    private final Vector<ThreadGroup> groups = new Vector<>();

    private ThreadGroup() {
        parent = null;
        name = "system";
    }
    public ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }
    public ThreadGroup(ThreadGroup parent, String name) {
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
        daemon = parent.daemon;
        parent.groups.add(this);
    }

    List<Thread> threads(boolean recurse) {
        List<Thread> all = new ArrayList<>(threads);
        if (recurse) for (ThreadGroup group : groups(true)) all.addAll(group.threads);
        return all;
    }

    private List<ThreadGroup> groups(boolean recurse) {
        List<ThreadGroup> all = new ArrayList<>(groups);
        if (recurse) for (ThreadGroup group : groups(false)) all.addAll(group.groups(true));
        return all;
    }

    private static int copy(List<?> source, Object[] target) {
        int count = Math.min(source.size(), target.length);
        System.arraycopy(source.toArray(), 0, target, 0, count);
        return count;
    }

    public final String getName() { return name; }
    public final ThreadGroup getParent() { return parent; }
    public final int getMaxPriority() { return maxPriority; }
    public final boolean isDaemon() { return daemon; }
    public final void setDaemon(boolean daemon) { this.daemon = daemon; }
    public final boolean parentOf(ThreadGroup group) {
        return group != null && (group == this || parentOf(group.parent));
    }
    public int activeCount() { return threads(true).size(); }
    public int activeGroupCount() { return groups(true).size(); }
    public int enumerate(Thread[] target) { return enumerate(target, true); }
    public int enumerate(Thread[] target, boolean recurse) {
        return copy(threads(recurse), target);
    }
    public int enumerate(ThreadGroup[] target) { return enumerate(target, true); }
    public int enumerate(ThreadGroup[] target, boolean recurse) {
        return copy(groups(recurse), target);
    }
    public final void interrupt() { for (Thread thread : threads(true)) thread.interrupt(); }
    public void list() { list(""); }

    private void list(String indent) {
        System.out.println(indent + this);
        for (Thread thread : threads(false)) System.out.println(indent + "    " + thread);
        for (ThreadGroup group : groups(false)) group.list(indent + "    ");
    }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        for (ThreadGroup group : groups(false)) group.setMaxPriority(priority);
    }

    public void uncaughtException(Thread thread, Throwable exception) {
        Thread.UncaughtExceptionHandler next = parent != null ? parent
                : Thread.getDefaultUncaughtExceptionHandler();
        if (next != null) {
            next.uncaughtException(thread, exception);
        } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            exception.printStackTrace(System.err);
        }
    }

    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + "]";
    }
}
