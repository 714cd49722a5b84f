package heaplab;

import java.lang.management.BufferPoolMXBean;
import sun.misc.VM;

/**
 * Keeps direct buffers within -XX:MaxDirectMemorySize. At the limit it calls System.gc(), in the
 * hope that dead buffers give their bytes back; -XX:+DisableExplicitGC ends that hope.
 */
public final class DirectMemory implements BufferPoolMXBean {
    public static final DirectMemory POOL = new DirectMemory();

    private long count, reserved;

    private DirectMemory() {}

    public void reserve(int bytes) {
        if (tryReserve(bytes) || cleanAndReserve(bytes)) return;
        System.gc();
        if (cleanAndReserve(bytes)) return;
        throw new OutOfMemoryError(Vm.jdk() < 13 ? "Direct buffer memory"
                : "Cannot reserve " + bytes + " bytes of direct buffer memory (allocated: "
                + reserved + ", limit: " + VM.maxDirectMemory() + ")");
    }

    private boolean cleanAndReserve(int bytes) {
        if (Vm.referenceHandling != null) Vm.referenceHandling.run();
        return tryReserve(bytes);
    }

    private synchronized boolean tryReserve(int bytes) {
        if (bytes > VM.maxDirectMemory() - reserved) return false;
        reserved += bytes;
        count++;
        return true;
    }

    public synchronized void release(int bytes) {
        reserved -= bytes;
        count--;
    }

    public String getName() { return "direct"; }
    public long getCount() { return count; }
    public long getTotalCapacity() { return reserved; }
    public long getMemoryUsed() { return reserved; }
}
