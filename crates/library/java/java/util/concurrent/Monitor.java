package java.util.concurrent;

import java.util.function.BooleanSupplier;

/** A private lock to wait on. Most of this package is built on it. */
final class Monitor implements java.io.Serializable {
    static final long FOREVER = Long.MAX_VALUE;
    /** With this lock held, waits until the condition holds. Says false if time runs out. */
    boolean await(BooleanSupplier condition, long nanos) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        for (long start = System.nanoTime(); !condition.getAsBoolean();) {
            long left = nanos - (System.nanoTime() - start);
            if (nanos <= 0 || left <= 0) return false;
            if (nanos == FOREVER) {
                wait();
            } else {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        }
        return true;
    }

    synchronized void awaitUninterruptibly(BooleanSupplier condition) {
        boolean interrupted = false;
        while (!condition.getAsBoolean()) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }
}
