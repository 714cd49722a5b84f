package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A pool of threads. A task gets a new thread up to the core size, then a place in the queue, then
 * a new thread up to the maximum, and else is rejected. The threads outlive their tasks, and so do
 * their ThreadLocal values.
 */
public class ThreadPoolExecutor extends AbstractExecutorService {
    private static final int RUNNING = 0, SHUTDOWN = 1, STOP = 2, TIDYING = 3, TERMINATED = 4;
    private final Monitor mainLock = new Monitor();
    private final List<Worker> workers = new ArrayList<>();
    private final BlockingQueue<Runnable> workQueue;
    private volatile ThreadFactory threadFactory;
    private volatile RejectedExecutionHandler handler;
    private volatile int state, corePoolSize, maximumPoolSize, largestPoolSize, activeCount;
    private volatile long keepAliveTime, completedTaskCount;
    private volatile boolean allowCoreThreadTimeOut;

    public ThreadPoolExecutor(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, max, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int max, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(core, max, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int max, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, RejectedExecutionHandler handler) {
        this(core, max, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int max, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, ThreadFactory factory,
            RejectedExecutionHandler handler) {
        if (core < 0 || max <= 0 || max < core || keepAlive < 0)
            throw new IllegalArgumentException();
        corePoolSize = core;
        maximumPoolSize = max;
        keepAliveTime = unit.toNanos(keepAlive);
        workQueue = Objects.requireNonNull(queue);
        threadFactory = Objects.requireNonNull(factory);
        this.handler = Objects.requireNonNull(handler);
    }

    private final class Worker implements Runnable {
        Thread thread;
        Runnable firstTask;
        boolean busy;
        public void run() { runWorker(this); }
    }

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        synchronized (mainLock) {
            if (state == RUNNING
                    && (addWorker(task, corePoolSize) || offer(task, 1)
                            || addWorker(task, maximumPoolSize)))
                return;
        }
        handler.rejectedExecution(task, this);
    }

    /** Queues a task, and adds a thread if there are fewer than wanted. */
    final boolean offer(Runnable task, int wanted) {
        synchronized (mainLock) {
            if (state != RUNNING || !workQueue.offer(task)) return false;
            addWorker(null, wanted);
            return true;
        }
    }

    private boolean addWorker(Runnable firstTask, int limit) {
        synchronized (mainLock) {
            if (workers.size() >= limit || drained()) return false;
            Worker worker = new Worker();
            worker.firstTask = firstTask;
            if ((worker.thread = threadFactory.newThread(worker)) == null) return false;
            worker.thread.start();
            workers.add(worker);
            if (firstTask != null) setBusy(worker, true);
            largestPoolSize = Math.max(largestPoolSize, workers.size());
            return true;
        }
    }

    private boolean drained() { return state >= STOP || state == SHUTDOWN && workQueue.isEmpty(); }

    private void setBusy(Worker worker, boolean busy) {
        synchronized (mainLock) {
            if (worker.busy == busy) return;
            worker.busy = busy;
            activeCount += busy ? 1 : -1;
            if (!busy) completedTaskCount++;
        }
    }

    private void runWorker(Worker worker) {
        try {
            while (runNext(worker)) {
            }
        } finally {
            synchronized (mainLock) {
                // A worker that is still listed was ended by an exception, and is replaced.
                if (workers.remove(worker)) addWorker(null, maximumPoolSize);
                advance(state);
            }
        }
    }

    /** A method of its own, so that an idle thread's stack does not hold its last task. */
    private boolean runNext(Worker worker) {
        Runnable task = worker.firstTask != null ? worker.firstTask : getTask(worker);
        worker.firstTask = null;
        if (task == null) return false;
        synchronized (mainLock) {
            setBusy(worker, true);
            if (state < STOP) Thread.interrupted();
        }
        try {
            beforeExecute(worker.thread, task);
            try {
                task.run();
            } catch (Throwable e) {
                afterExecute(task, e);
                throw e;
            }
            afterExecute(task, null);
        } finally {
            setBusy(worker, false);
        }
        return true;
    }

    private Runnable getTask(Worker worker) {
        for (boolean timedOut = false;;) {
            boolean spare;
            synchronized (mainLock) {
                int count = workers.size();
                spare = allowCoreThreadTimeOut || count > corePoolSize;
                boolean surplus = count > maximumPoolSize || spare && timedOut;
                if (drained() || surplus && (count > 1 || workQueue.isEmpty())) {
                    workers.remove(worker);
                    return null;
                }
            }
            try {
                Runnable task = spare ? workQueue.poll(keepAliveTime, TimeUnit.NANOSECONDS)
                                      : workQueue.take();
                if (task != null) return task;
                timedOut = true;
            } catch (InterruptedException e) {
                timedOut = false;
            }
        }
    }

    /** Moves to a later state, and wakes the workers so that they look at it. */
    private void advance(int target) {
        synchronized (mainLock) {
            boolean stopping = target == STOP && state < STOP;
            state = Math.max(state, target);
            for (Worker w : workers)
                if (stopping || !w.busy && state > RUNNING) w.thread.interrupt();
            if (state >= TIDYING || !drained() || !workers.isEmpty()) return;
            state = TIDYING;
            try {
                terminated();
            } finally {
                state = TERMINATED;
                mainLock.notifyAll();
            }
        }
    }

    void onShutdown() {}

    public void shutdown() {
        synchronized (mainLock) {
            onShutdown();
            advance(SHUTDOWN);
        }
    }

    public List<Runnable> shutdownNow() {
        synchronized (mainLock) {
            List<Runnable> waiting = new ArrayList<>(workQueue);
            workQueue.clear();
            advance(STOP);
            return waiting;
        }
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        synchronized (mainLock) {
            return mainLock.await(this::isTerminated, unit.toNanos(timeout));
        }
    }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable failure) {}
    protected void terminated() {}
    public boolean isShutdown() { return state > RUNNING; }
    public boolean isTerminating() { return isShutdown() && !isTerminated(); }
    public boolean isTerminated() { return state == TERMINATED; }
    public boolean prestartCoreThread() { return addWorker(null, corePoolSize); }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (prestartCoreThread()) count++;
        return count;
    }

    public boolean remove(Runnable task) {
        boolean removed = workQueue.remove(task);
        advance(RUNNING);
        return removed;
    }

    public void purge() {
        workQueue.removeIf(task -> task instanceof Future && ((Future<?>) task).isCancelled());
        advance(RUNNING);
    }

    private void wakeIdle() {
        synchronized (mainLock) {
            for (Worker w : workers)
                if (!w.busy) w.thread.interrupt();
        }
    }

    public void setCorePoolSize(int size) {
        corePoolSize = size;
        for (int n = workQueue.size(); n > 0 && prestartCoreThread();) n--;
        wakeIdle();
    }

    public void setMaximumPoolSize(int size) {
        if (size <= 0 || size < corePoolSize) throw new IllegalArgumentException();
        maximumPoolSize = size;
        wakeIdle();
    }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        keepAliveTime = unit.toNanos(time);
        wakeIdle();
    }

    public void allowCoreThreadTimeOut(boolean allow) {
        allowCoreThreadTimeOut = allow;
        wakeIdle();
    }

    public void setThreadFactory(ThreadFactory factory) { threadFactory = factory; }
    public void setRejectedExecutionHandler(RejectedExecutionHandler h) { handler = h; }
    public ThreadFactory getThreadFactory() { return threadFactory; }
    public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }
    public BlockingQueue<Runnable> getQueue() { return workQueue; }
    public int getCorePoolSize() { return corePoolSize; }
    public int getMaximumPoolSize() { return maximumPoolSize; }
    public int getLargestPoolSize() { return largestPoolSize; }
    public int getPoolSize() { return workers.size(); }
    public int getActiveCount() { return activeCount; }
    public long getCompletedTaskCount() { return completedTaskCount; }
    public long getTaskCount() { return completedTaskCount + activeCount + workQueue.size(); }

    public long getKeepAliveTime(TimeUnit unit) {
        return unit.convert(keepAliveTime, TimeUnit.NANOSECONDS);
    }

    public String toString() {
        return super.toString()
                + (isTerminated()              ? "[Terminated"
                                : isShutdown() ? "[Shutting down"
                                               : "[Running")
                + ", pool size = " + getPoolSize() + ", active threads = " + activeCount
                + ", queued tasks = " + workQueue.size()
                + ", completed tasks = " + completedTaskCount + "]";
    }

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }
}
