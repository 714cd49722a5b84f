package java.util.concurrent;

import java.util.Objects;

/** A task and its result. Once done, it lets go of the task. */
public class FutureTask<V> implements RunnableFuture<V> {
    private final Outcome<V> outcome = new Outcome<>();
    private Callable<V> callable;
    private volatile Thread runner;

    public FutureTask(Callable<V> callable) { this.callable = Objects.requireNonNull(callable); }
    public FutureTask(Runnable task, V result) { this(Executors.callable(task, result)); }
    public void run() { attempt(true); }
    protected boolean runAndReset() { return attempt(false) && !isDone(); }

    private boolean attempt(boolean keepResult) {
        Callable<V> task;
        synchronized (outcome) {
            if (runner != null || (task = callable) == null) return false;
            runner = Thread.currentThread();
        }
        try {
            V result = task.call();
            if (keepResult) set(result);
        } catch (Throwable e) {
            setException(e);
        } finally {
            runner = null;
        }
        return true;
    }

    private boolean finish(V value, Throwable failure, boolean interrupt) {
        Thread running = runner;
        if (!outcome.set(value, failure)) return false;
        if (interrupt && running != null) running.interrupt();
        callable = null;
        done();
        return true;
    }

    protected void set(V value) { finish(value, null, false); }
    protected void setException(Throwable e) { finish(null, e, false); }
    protected void done() {}

    public boolean cancel(boolean interrupt) {
        return finish(null, new CancellationException(), interrupt);
    }

    public boolean isCancelled() { return outcome.isCancelled(); }
    public boolean isDone() { return outcome.done; }
    public V get() throws InterruptedException, ExecutionException { return outcome.get(); }
    public V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return outcome.get(unit.toNanos(timeout));
    }
}
