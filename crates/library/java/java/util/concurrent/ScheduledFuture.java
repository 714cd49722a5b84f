package java.util.concurrent;

/** The future of a task that runs later. */
public interface ScheduledFuture<V> extends Delayed, Future<V> {}
