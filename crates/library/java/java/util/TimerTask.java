package java.util;

/** A job for a Timer. Once cancelled it still stays in the queue until it is due. */
public abstract class TimerTask implements Runnable {
    long nextExecutionTime;
    long period; // positive for a fixed rate, negative for a fixed delay
    volatile boolean scheduled, over;
    protected TimerTask() {}
    public abstract void run();

    public boolean cancel() {
        boolean pending = scheduled && !over;
        over = true;
        return pending;
    }

    public long scheduledExecutionTime() { return nextExecutionTime - Math.abs(period); }
}
