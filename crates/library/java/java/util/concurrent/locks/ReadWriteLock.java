package java.util.concurrent.locks;

/** Many readers, or one writer. */
public interface ReadWriteLock {
    Lock readLock();
    Lock writeLock();
}
