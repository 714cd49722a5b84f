package sun.misc;

import heaplab.Vm;

/** Facts about the JVM that JDK 8 keeps here. */
public class VM {
    /** The limit that -XX:MaxDirectMemorySize sets, which is otherwise the heap's. */
    public static native long maxDirectMemory();
    /** How many objects are queued for the Finalizer thread. */
    public static int getFinalRefCount() {
        return Vm.finalizerQueue == null ? 0 : Vm.finalizerQueue.getAsInt();
    }
}
