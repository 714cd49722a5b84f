package java.util.concurrent;

import heaplab.Since;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** The usual pools. Their queues have no bound, so waiting tasks can fill the heap. */
public class Executors {
    private static final AtomicInteger POOLS = new AtomicInteger();
    private Executors() {}

    public static ThreadFactory defaultThreadFactory() {
        return named("pool-" + POOLS.incrementAndGet() + "-thread-", false);
    }

    static ThreadFactory named(String prefix, boolean daemon) {
        AtomicInteger threads = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, prefix + threads.incrementAndGet());
            thread.setDaemon(daemon);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        };
    }

    public static ExecutorService newFixedThreadPool(int n) {
        return newFixedThreadPool(n, defaultThreadFactory());
    }

    public static ExecutorService newFixedThreadPool(int n, ThreadFactory factory) {
        return new ThreadPoolExecutor(
                n, n, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), factory);
    }

    public static ExecutorService newSingleThreadExecutor() { return newFixedThreadPool(1); }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return newFixedThreadPool(1, factory);
    }

    @Since(21) public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return newThreadPerTaskExecutor(Thread.ofVirtual().factory());
    }

    @Since(21) public static ExecutorService newThreadPerTaskExecutor(ThreadFactory factory) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 0, TimeUnit.SECONDS,
                new SynchronousQueue<Runnable>(), factory);
    }

    public static ExecutorService newCachedThreadPool() {
        return newCachedThreadPool(defaultThreadFactory());
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<>(), factory);
    }

    public static ExecutorService newWorkStealingPool() { return new ForkJoinPool(); }
    public static ExecutorService newWorkStealingPool(int n) { return new ForkJoinPool(n); }

    public static ScheduledExecutorService newScheduledThreadPool(int n) {
        return new ScheduledThreadPoolExecutor(n);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int n, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(n, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return newScheduledThreadPool(1);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return newScheduledThreadPool(1, factory);
    }

    public static Callable<Object> callable(Runnable task) { return callable(task, null); }

    public static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return () -> {
            task.run();
            return result;
        };
    }
}
