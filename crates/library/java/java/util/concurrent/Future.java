package java.util.concurrent;

import heaplab.Since;

/** A result to come. It stays alive for as long as its future does. */
public interface Future<V> {
    boolean cancel(boolean interrupt);
    boolean isCancelled();
    boolean isDone();
    V get() throws InterruptedException, ExecutionException;
    V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException;

    @Since(19) default V resultNow() {
        if (!isDone()) throw new IllegalStateException("Task has not completed");
        boolean wasInterrupted = Thread.interrupted();
        try {
            return get();
        } catch (CancellationException e) {
            throw new IllegalStateException("Task was cancelled");
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("Task completed with exception");
        } finally {
            if (wasInterrupted) Thread.currentThread().interrupt();
        }
    }
}
