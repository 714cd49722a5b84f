package sun.misc;

/** Facts about the JVM that JDK 8 keeps here. */
public class VM {
    /** The limit that -XX:MaxDirectMemorySize sets, which is otherwise the heap's. */
    public static native long maxDirectMemory();
    /** How many objects are queued for the Finalizer thread. */
    public static native int getFinalRefCount();
}
