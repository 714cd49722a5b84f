package java.util.concurrent;

import heaplab.Since;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Daemon threads for tasks that split. There is one queue here, and no stealing. */
public class ForkJoinPool extends AbstractExecutorService {
    private static final AtomicInteger POOLS = new AtomicInteger();
    private static final ThreadLocal<ForkJoinPool> CURRENT = new ThreadLocal<>();
    private static final ForkJoinPool common =
            new ForkJoinPool(Math.max(2, processors() - 1), "ForkJoinPool.commonPool");
    private final ThreadPoolExecutor threads;

    public ForkJoinPool() { this(processors()); }

    public ForkJoinPool(int parallelism) {
        this(parallelism, "ForkJoinPool-" + POOLS.incrementAndGet());
    }

    private ForkJoinPool(int n, String name) {
        ThreadFactory factory = Executors.named(name + "-worker-", true);
        threads = (ThreadPoolExecutor) Executors.newFixedThreadPool(
                n, work -> factory.newThread(() -> {
                    CURRENT.set(this);
                    work.run();
                }));
    }

    private static int processors() { return Runtime.getRuntime().availableProcessors(); }
    static ForkJoinPool current() { return CURRENT.get() != null ? CURRENT.get() : common; }
    public static ForkJoinPool commonPool() { return common; }
    public static int getCommonPoolParallelism() { return common.getParallelism(); }
    public int getParallelism() { return threads.getCorePoolSize(); }
    public int getPoolSize() { return threads.getPoolSize(); }
    public int getActiveThreadCount() { return threads.getActiveCount(); }
    public void execute(Runnable task) { threads.execute(task); }
    public void execute(ForkJoinTask<?> task) { threads.execute(task::runOnce); }

    public <T> T invoke(ForkJoinTask<T> task) {
        submit(task).outcome.join();
        return task.join();
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        execute(task);
        return task;
    }

    public <T> ForkJoinTask<T> submit(Callable<T> task) { return submit(ForkJoinTask.adapt(task)); }

    public <T> ForkJoinTask<T> submit(Runnable task, T result) {
        return submit(ForkJoinTask.adapt(task, result));
    }

    public ForkJoinTask<?> submit(Runnable task) { return submit(task, null); }

    public void shutdown() {
        if (this != common) threads.shutdown();
    }

    public List<Runnable> shutdownNow() {
        if (this != common) threads.shutdownNow();
        return Collections.emptyList();
    }

    public boolean isShutdown() { return threads.isShutdown(); }
    public boolean isTerminated() { return threads.isTerminated(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return threads.awaitTermination(timeout, unit);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) {
        List<Future<T>> futures = new ArrayList<>();
        for (Callable<T> task : tasks) futures.add(submit(task));
        for (Future<T> future : futures) ((ForkJoinTask<T>) future).outcome.join();
        return futures;
    }

    @Since(19) public void close() {
        if (this != common) threads.close();
    }

    public boolean isQuiescent() {
        return getActiveThreadCount() == 0 && threads.getQueue().isEmpty();
    }

    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        long start = System.nanoTime();
        while (!isQuiescent() && System.nanoTime() - start < unit.toNanos(timeout)) {
            LockSupport.parkNanos(1000_000);
        }
        return isQuiescent();
    }
}
