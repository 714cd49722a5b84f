package java.util;

/** Runs tasks on one thread, whose queue keeps them, and all that they refer to, alive. */
public class Timer {
    private static int serial;
    private final TimerThread thread;

    public Timer() { this(false); }
    public Timer(boolean daemon) { this("Timer-" + serial++, daemon); }
    public Timer(String name) { this(name, false); }

    public Timer(String name, boolean daemon) {
        thread = new TimerThread(name);
        thread.setDaemon(daemon);
        thread.start();
    }

    /** Lets the thread of an unreachable timer end when its queue is empty. */
    private final Object threadReaper = new Object() {
        protected void finalize() { thread.close(false); }
    };

    private static long after(long delay) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return period;
    }

    public void schedule(TimerTask task, long delay) { thread.add(task, after(delay), 0); }
    public void schedule(TimerTask task, Date time) { thread.add(task, time.getTime(), 0); }

    public void schedule(TimerTask task, long delay, long period) {
        thread.add(task, after(delay), -positive(period));
    }

    public void schedule(TimerTask task, Date first, long period) {
        thread.add(task, first.getTime(), -positive(period));
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        thread.add(task, after(delay), positive(period));
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        thread.add(task, first.getTime(), positive(period));
    }

    public void cancel() { thread.close(true); }

    public int purge() {
        synchronized (thread) {
            int before = thread.queue.size();
            thread.queue.removeIf(task -> task.over);
            return before - thread.queue.size();
        }
    }

    private static final class TimerThread extends Thread {
        final Queue<TimerTask> queue = new PriorityQueue<>(
                (a, b) -> Long.compare(a.nextExecutionTime, b.nextExecutionTime));
        private boolean closed;
        TimerThread(String name) { super(name); }
        synchronized void add(TimerTask task, long time, long period) {
            if (closed) throw new IllegalStateException("Timer already cancelled.");
            if (task.scheduled || task.over) {
                throw new IllegalStateException("Task already scheduled or cancelled");
            }
            task.scheduled = true;
            task.nextExecutionTime = time;
            task.period = period;
            queue.add(task);
            notifyAll();
        }
        synchronized void close(boolean dropTasks) {
            closed = true;
            if (dropTasks) queue.clear();
            notifyAll();
        }
        public void run() {
            try {
                while (runNext()) {
                }
            } finally {
                close(true);
            }
        }
        private boolean runNext() {
            TimerTask task;
            synchronized (this) {
                task = queue.peek();
                if (task == null && closed) return false;
                long now = System.currentTimeMillis();
                if (task == null || !task.over && task.nextExecutionTime > now) {
                    try {
                        wait(task == null ? 0 : task.nextExecutionTime - now);
                    } catch (InterruptedException e) { // Only cancel() stops a timer.
                    }
                    return true;
                }
                if (queue.poll().over) return true;
                if (task.period == 0) {
                    task.over = true;
                } else {
                    task.nextExecutionTime = task.period < 0 ? now - task.period
                                                             : task.nextExecutionTime + task.period;
                    queue.add(task);
                }
            }
            task.run();
            return true;
        }
    }
}
