package java.lang.management;

/** One collector, with the count and milliseconds of its work. */
public interface GarbageCollectorMXBean extends MemoryManagerMXBean {
    long getCollectionCount();
    long getCollectionTime();
}
