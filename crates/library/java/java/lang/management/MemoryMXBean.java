package java.lang.management;

/** The heap as a whole. */
public interface MemoryMXBean extends PlatformManagedObject {
    MemoryUsage getHeapMemoryUsage();
    MemoryUsage getNonHeapMemoryUsage();
    int getObjectPendingFinalizationCount();
    void gc();
}
