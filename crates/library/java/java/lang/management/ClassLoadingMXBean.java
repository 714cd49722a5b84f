package java.lang.management;

/** Counts of the classes loaded and unloaded. */
public interface ClassLoadingMXBean extends PlatformManagedObject {
    int getLoadedClassCount();
    long getTotalLoadedClassCount();
    long getUnloadedClassCount();
}
