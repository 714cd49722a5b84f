package java.lang.management;

/** The machine that the JVM claims to run on. */
public interface OperatingSystemMXBean extends PlatformManagedObject {
    String getName();
    String getArch();
    String getVersion();
    int getAvailableProcessors();
}
