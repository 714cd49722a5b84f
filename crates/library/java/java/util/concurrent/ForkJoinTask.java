package java.util.concurrent;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicBoolean;

/** A task that can split. Whoever joins one that has not yet started runs it. */
public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    final Outcome<V> outcome = new Outcome<>();
    private final AtomicBoolean claimed = new AtomicBoolean();
    private boolean forked;

    public ForkJoinTask() {}
    public abstract V getRawResult();
    protected abstract void setRawResult(V value);
    protected abstract boolean exec();

    final void runOnce() {
        try {
            if (!claimed.getAndSet(true) && !isDone() && exec()) outcome.set(getRawResult(), null);
        } catch (Throwable e) {
            outcome.set(null, e);
        }
    }

    public final ForkJoinTask<V> fork() {
        forked = true;
        try {
            ForkJoinPool.current().execute(this);
        } catch (RejectedExecutionException shutDown) {
            runOnce();
        }
        return this;
    }

    private Outcome<V> help() {
        if (forked) runOnce();
        return outcome;
    }

    public final V join() {
        help().join();
        Throwable e = outcome.failure;
        if (e == null) return outcome.value;
        if (e instanceof Error) throw (Error) e;
        throw (RuntimeException) e;
    }

    public final V invoke() {
        runOnce();
        return join();
    }

    public static void invokeAll(ForkJoinTask<?> a, ForkJoinTask<?> b) {
        invokeAll(Arrays.asList(a, b));
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) { invokeAll(Arrays.asList(tasks)); }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        for (T task : tasks) task.fork();
        for (T task : tasks) task.join();
        return tasks;
    }

    public static ForkJoinTask<?> adapt(Runnable task) { return adapt(task, null); }

    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) {
        return adapt(Executors.callable(task, result));
    }

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) {
        return new RecursiveTask<T>() {
            protected T compute() {
                try {
                    return task.call();
                } catch (Exception e) {
                    throw e instanceof RuntimeException ? (RuntimeException) e
                                                        : new RuntimeException(e);
                }
            }
        };
    }

    public boolean cancel(boolean interrupt) {
        return outcome.set(null, new CancellationException()) || isCancelled();
    }

    public final boolean isCancelled() { return outcome.isCancelled(); }
    public final boolean isDone() { return outcome.done; }
    public final Throwable getException() { return outcome.failure; }
    public final boolean isCompletedNormally() { return isDone() && outcome.failure == null; }
    public final boolean isCompletedAbnormally() { return outcome.failure != null; }
    public final V get() throws InterruptedException, ExecutionException { return help().get(); }
    public final V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return help().get(unit.toNanos(timeout));
    }
}
