package java.util.concurrent;

/** A value or a failure that is set once and can be waited for. */
final class Outcome<V> {
    private final Monitor lock = new Monitor();
    volatile boolean done;
    V value;
    Throwable failure;

    boolean set(V value, Throwable failure) {
        synchronized (lock) {
            if (done) return false;
            this.value = value;
            this.failure = failure;
            done = true;
            lock.notifyAll();
            return true;
        }
    }

    boolean isCancelled() { return done && failure instanceof CancellationException; }
    void join() { lock.awaitUninterruptibly(() -> done); }

    private boolean await(long nanos) throws InterruptedException {
        synchronized (lock) { return done || lock.await(() -> done, nanos); }
    }

    V get() throws InterruptedException, ExecutionException {
        await(Monitor.FOREVER);
        if (failure == null) return value;
        if (isCancelled()) throw (CancellationException) failure;
        boolean wrapped = failure instanceof CompletionException && failure.getCause() != null;
        throw new ExecutionException(wrapped ? failure.getCause() : failure);
    }

    V get(long nanos) throws InterruptedException, ExecutionException, TimeoutException {
        if (!await(nanos)) throw new TimeoutException();
        return get();
    }
}
