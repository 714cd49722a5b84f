package java.lang.management;

/** The memory of direct buffers. */
public interface BufferPoolMXBean extends PlatformManagedObject {
    String getName();
    long getCount();
    long getTotalCapacity();
    long getMemoryUsed();
}
