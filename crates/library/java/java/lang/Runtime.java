package java.lang;

import heaplab.Since;
import heaplab.Vm;
import java.util.ArrayList;
import java.util.List;

/** The heap's sizes, and the end of the program. */
public class Runtime {
    private static final Runtime currentRuntime = new Runtime();
    private static final List<Thread> hooks = new ArrayList<>();
    private static boolean isShuttingDown;

    private Runtime() {}

    /** The bytes of the heap that are unused, that are committed, and that it may grow to. */
    public native long freeMemory();
    public native long totalMemory();
    public native long maxMemory();
    /** How many processors the JVM claims to have. */
    public native int availableProcessors();
    /** Runs a full collection, unless the flags forbid it. */
    public native void gc();
    /** Stops every thread at once. */
    public native void halt(int status);

    public static Runtime getRuntime() { return currentRuntime; }
    public void runFinalization() { Vm.runFinalization(); }

    public void exit(int status) {
        shutdown();
        halt(status);
    }

    public void addShutdownHook(Thread hook) {
        if (isShuttingDown) throw new IllegalStateException("Shutdown in progress");
        if (hook.isAlive()) throw new IllegalArgumentException("Hook already running");
        if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
        hooks.add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        if (isShuttingDown) throw new IllegalStateException("Shutdown in progress");
        return hooks.remove(hook);
    }

    /** This also runs when the last thread that is not a daemon has ended. */
    static synchronized void shutdown() {
        if (isShuttingDown) return;
        isShuttingDown = true;
        for (Thread hook : hooks) hook.start();
        for (Thread hook : hooks) {
            while (hook.isAlive()) {
                try {
                    hook.join();
                } catch (InterruptedException e) {
                    // The hooks must finish all the same.
                }
            }
        }
    }

    @Since(9) public static Version version() { return new Version(); }

    @Since(9)
    public static final class Version {
        private Version() {}

        public int major() { return Vm.jdk(); }
        @Since(10) public int feature() { return Vm.jdk(); }
        public String toString() { return System.getProperty("java.version"); }
    }
}
