package java.util.concurrent.locks;

/** The state of a reentrant lock: how many times its owner holds it. */
class Sync extends AbstractQueuedSynchronizer {
    final boolean fair;

    Sync(boolean fair) { this.fair = fair; }
    int count() { return getState(); }
    int holdCount() { return isHeldExclusively() ? getState() : 0; }
    Thread owner() { return getExclusiveOwnerThread(); }
    /** Takes the lock if it is free, whoever is waiting. */
    synchronized boolean barge(int n) {
        if (getState() != 0 && !isHeldExclusively()) return false;
        setState(getState() + n);
        setExclusiveOwnerThread(Thread.currentThread());
        return true;
    }

    protected boolean tryAcquire(int n) {
        return (!fair || isHeldExclusively() || !hasQueuedPredecessors()) && barge(n);
    }

    protected synchronized boolean tryRelease(int n) {
        if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        setState(getState() - n);
        if (getState() == 0) setExclusiveOwnerThread(null);
        return getState() == 0;
    }

    protected boolean isHeldExclusively() { return owner() == Thread.currentThread(); }

    String describe() {
        Thread owner = owner();
        return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]";
    }
}
