package java.util.concurrent;

/** What a pool does with a task that it has no room for. */
public interface RejectedExecutionHandler {
    void rejectedExecution(Runnable task, ThreadPoolExecutor pool);
}
