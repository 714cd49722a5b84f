package java.util.concurrent;

import java.util.concurrent.atomic.AtomicLong;

/** A pool over a DelayQueue. By default a cancelled task stays queued until it is due. */
public class ScheduledThreadPoolExecutor
        extends ThreadPoolExecutor implements ScheduledExecutorService {
    private final AtomicLong sequencer = new AtomicLong();
    private volatile boolean removeOnCancel;

    public ScheduledThreadPoolExecutor(int core) { this(core, new AbortPolicy()); }

    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) {
        this(core, factory, new AbortPolicy());
    }

    public ScheduledThreadPoolExecutor(int core, RejectedExecutionHandler handler) {
        this(core, Executors.defaultThreadFactory(), handler);
    }

    public ScheduledThreadPoolExecutor(
            int core, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS,
                (BlockingQueue) new DelayQueue<>(), factory, handler);
    }

    private final class ScheduledFutureTask<V> extends FutureTask<V> implements ScheduledFuture<V> {
        final long sequenceNumber = sequencer.getAndIncrement();
        final long period; // positive for a fixed rate, negative for a fixed delay
        long time;
        ScheduledFutureTask(Callable<V> task, long delay, long period) {
            super(task);
            time = System.nanoTime() + Math.max(0, Math.min(delay, Long.MAX_VALUE / 2));
            this.period = period;
        }
        public long getDelay(TimeUnit unit) {
            return unit.convert(time - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
        public int compareTo(Delayed other) {
            ScheduledFutureTask<?> that = (ScheduledFutureTask<?>) other;
            return Long.signum(
                    time != that.time ? time - that.time : sequenceNumber - that.sequenceNumber);
        }
        protected void done() {
            if (removeOnCancel && isCancelled()) remove(this);
        }
        public void run() {
            if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                time = period > 0 ? time + period : System.nanoTime() - period;
                if (!offer(this, 1)) cancel(false);
            }
        }
    }

    private <V> ScheduledFuture<V> add(Callable<V> task, long delay, long period, TimeUnit unit) {
        ScheduledFutureTask<V> future =
                new ScheduledFutureTask<>(task, unit.toNanos(delay), unit.toNanos(period));
        if (!offer(future, Math.max(1, getCorePoolSize()))) {
            getRejectedExecutionHandler().rejectedExecution(future, this);
        }
        return future;
    }

    private static long positive(long n) {
        if (n <= 0) throw new IllegalArgumentException();
        return n;
    }

    public void execute(Runnable task) { schedule(task, 0, TimeUnit.SECONDS); }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return add(Executors.callable(task), delay, 0, unit);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return add(task, delay, 0, unit);
    }

    public ScheduledFuture<?> scheduleAtFixedRate(
            Runnable task, long first, long period, TimeUnit unit) {
        return add(Executors.callable(task), first, positive(period), unit);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(
            Runnable task, long first, long delay, TimeUnit unit) {
        return add(Executors.callable(task), first, -positive(delay), unit);
    }

    public void setRemoveOnCancelPolicy(boolean remove) { removeOnCancel = remove; }

    void onShutdown() {
        for (Runnable task : getQueue()) {
            ScheduledFutureTask<?> future = (ScheduledFutureTask<?>) task;
            if (future.period != 0) future.cancel(false);
        }
        purge();
    }
}
