package java.util.concurrent.locks;

import java.io.Serializable;

/** Remembers which thread holds a lock. */
public abstract class AbstractOwnableSynchronizer implements Serializable {
    private transient Thread exclusiveOwnerThread;
    protected AbstractOwnableSynchronizer() {}
    protected final void setExclusiveOwnerThread(Thread thread) { exclusiveOwnerThread = thread; }
    protected final Thread getExclusiveOwnerThread() { return exclusiveOwnerThread; }
}
