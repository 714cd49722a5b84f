package java.lang.management;

/** One space, such as Eden or Metaspace. */
public interface MemoryPoolMXBean extends PlatformManagedObject {
    String getName();
    MemoryType getType();
    MemoryUsage getUsage();
    MemoryUsage getPeakUsage();
    MemoryUsage getCollectionUsage();
    String[] getMemoryManagerNames();
    boolean isValid();
}
