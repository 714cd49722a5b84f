package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Submitting and invoking, from just execute(). */
public abstract class AbstractExecutorService implements ExecutorService {
    public AbstractExecutorService() {}
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return new FutureTask<>(task); }

    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return new FutureTask<>(task, result);
    }

    private <T> Future<T> start(RunnableFuture<T> future) {
        execute(future);
        return future;
    }

    public <T> Future<T> submit(Callable<T> task) { return start(newTaskFor(task)); }
    public <T> Future<T> submit(Runnable task, T result) { return start(newTaskFor(task, result)); }
    public Future<?> submit(Runnable task) { return submit(task, null); }
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
            throws InterruptedException {
        return invokeAll(tasks, Monitor.FOREVER, TimeUnit.NANOSECONDS);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout,
            TimeUnit unit) throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>();
        long start = System.nanoTime();
        try {
            for (Callable<T> task : tasks) futures.add(submit(task));
            for (Future<T> future : futures) {
                try {
                    future.get(unit.toNanos(timeout) - (System.nanoTime() - start),
                            TimeUnit.NANOSECONDS);
                } catch (ExecutionException | CancellationException
                        | TimeoutException e) { // The future itself tells the caller.
                }
            }
            return futures;
        } finally {
            for (Future<T> future : futures) future.cancel(true);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks)
            throws InterruptedException, ExecutionException {
        try {
            return invokeAny(tasks, Monitor.FOREVER, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        Outcome<T> first = new Outcome<>();
        AtomicInteger left = new AtomicInteger(tasks.size());
        List<Future<?>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) {
                futures.add(submit(() -> {
                    try {
                        first.set(task.call(), null);
                    } catch (Throwable e) {
                        if (left.decrementAndGet() == 0) first.set(null, e);
                    }
                }));
            }
            return first.get(unit.toNanos(timeout));
        } finally {
            for (Future<?> future : futures) future.cancel(true);
        }
    }
}
