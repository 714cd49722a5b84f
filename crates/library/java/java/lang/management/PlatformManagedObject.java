package java.lang.management;

/** A bean that ManagementFactory can list. */
public interface PlatformManagedObject {}
