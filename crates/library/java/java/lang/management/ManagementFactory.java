package java.lang.management;

import heaplab.DirectMemory;
import heaplab.Vm;
import java.util.*;
import java.util.function.Predicate;
import sun.misc.VM;

/** Beans through which a program watches its own JVM. */
public class ManagementFactory {
    private static final int NOW = 0, PEAK = 1, AFTER_COLLECTION = 2;

    private ManagementFactory() {}

    /** The names of the heap's pools, or of the others. */
    static native String[] pools(boolean ofHeap);
    /** The names of the collectors. */
    static native String[] collectors();
    /** The pools that a collector works on. */
    static native String[] poolsOf(String collector);
    /** A pool's sizes at one of the three moments above. "heap" and "non-heap" are the totals. */
    static native MemoryUsage usage(String pool, int moment);
    /**
     * The "count" or "time" of a collector, "loaded" or "unloaded" of "classes", or "start" of
     * "vm".
     */
    static native long counter(String subject, String name);

    public static MemoryMXBean getMemoryMXBean() { return new Memory(); }
    public static ClassLoadingMXBean getClassLoadingMXBean() { return new Classes(); }
    public static ThreadMXBean getThreadMXBean() { return new Threads(); }
    public static RuntimeMXBean getRuntimeMXBean() { return new Start(); }
    public static OperatingSystemMXBean getOperatingSystemMXBean() { return new Machine(); }
    public static List<MemoryManagerMXBean> getMemoryManagerMXBeans() {
        return new ArrayList<MemoryManagerMXBean>(getGarbageCollectorMXBeans());
    }

    public static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        List<MemoryPoolMXBean> beans = new ArrayList<>();
        for (String name : pools(false)) beans.add(new Pool(name));
        for (String name : pools(true)) beans.add(new Pool(name));
        return beans;
    }

    public static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        List<GarbageCollectorMXBean> beans = new ArrayList<>();
        for (String name : collectors()) beans.add(new Collector(name));
        return beans;
    }

    public static <T extends PlatformManagedObject> List<T> getPlatformMXBeans(Class<T> type) {
        List<Object> all = new ArrayList<>(getMemoryPoolMXBeans());
        all.addAll(getGarbageCollectorMXBeans());
        Collections.addAll(all, new Memory(), new Classes(), new Threads(), new Start(),
                new Machine(), DirectMemory.POOL);
        all.removeIf(bean -> !type.isInstance(bean));
        return (List<T>) (List<?>) all;
    }

    private static class Memory implements MemoryMXBean {
        public MemoryUsage getHeapMemoryUsage() { return usage("heap", NOW); }
        public MemoryUsage getNonHeapMemoryUsage() { return usage("non-heap", NOW); }
        public int getObjectPendingFinalizationCount() { return VM.getFinalRefCount(); }
        public void gc() { System.gc(); }
    }

    private static class Pool implements MemoryPoolMXBean {
        final String name;

        Pool(String name) { this.name = name; }

        public String getName() { return name; }
        public MemoryType getType() {
            return Arrays.asList(pools(true)).contains(name) ? MemoryType.HEAP
                    : MemoryType.NON_HEAP;
        }
        public MemoryUsage getUsage() { return usage(name, NOW); }
        public MemoryUsage getPeakUsage() { return usage(name, PEAK); }
        public MemoryUsage getCollectionUsage() { return usage(name, AFTER_COLLECTION); }
        public boolean isValid() { return true; }

        public String[] getMemoryManagerNames() {
            List<String> names = new ArrayList<>();
            for (String each : collectors()) {
                if (Arrays.asList(poolsOf(each)).contains(name)) names.add(each);
            }
            return names.toArray(new String[0]);
        }
    }

    private static class Collector implements GarbageCollectorMXBean {
        final String name;

        Collector(String name) { this.name = name; }

        public String getName() { return name; }
        public String[] getMemoryPoolNames() { return poolsOf(name); }
        public long getCollectionCount() { return counter(name, "count"); }
        public long getCollectionTime() { return counter(name, "time"); }
        public boolean isValid() { return true; }
    }

    private static class Classes implements ClassLoadingMXBean {
        public int getLoadedClassCount() {
            return (int) (getTotalLoadedClassCount() - getUnloadedClassCount());
        }
        public long getTotalLoadedClassCount() { return counter("classes", "loaded"); }
        public long getUnloadedClassCount() { return counter("classes", "unloaded"); }
    }

    private static class Start implements RuntimeMXBean {
        public String getName() { return getPid() + "@heaplab"; }
        /** The JVM is the only process of its machine. */
        public long getPid() { return 1; }
        public String getVmName() { return System.getProperty("java.vm.name"); }
        public String getVmVendor() { return System.getProperty("java.vm.vendor"); }
        public String getVmVersion() { return System.getProperty("java.vm.version"); }
        public String getSpecVersion() {
            return System.getProperty("java.vm.specification.version");
        }
        public String getClassPath() { return System.getProperty("java.class.path"); }
        public List<String> getInputArguments() { return Arrays.asList(Vm.flags()); }
        public long getStartTime() { return counter("vm", "start"); }
        public long getUptime() { return System.currentTimeMillis() - getStartTime(); }
    }

    private static class Machine implements OperatingSystemMXBean {
        public String getName() { return System.getProperty("os.name"); }
        public String getArch() { return System.getProperty("os.arch"); }
        public String getVersion() { return System.getProperty("os.version"); }
        public int getAvailableProcessors() { return Runtime.getRuntime().availableProcessors(); }
    }

    private static class Threads implements ThreadMXBean {
        private static Set<Thread> all() { return Thread.getAllStackTraces().keySet(); }
        private static long[] ids(Predicate<Thread> test) {
            return all().stream().filter(test).mapToLong(Thread::getId).sorted().toArray();
        }

        /** Whether following who blocks whom leads back to this thread. */
        private static boolean isDeadlocked(Thread thread) {
            Thread at = thread;
            for (int left = all().size(); left > 0 && at != null
                    && at.getState() == Thread.State.BLOCKED; left--) {
                at = ThreadInfo.ownerOf(ThreadInfo.monitorAwaitedBy(at));
                if (at == thread) return true;
            }
            return false;
        }

        public int getThreadCount() { return all().size(); }
        public int getDaemonThreadCount() { return ids(Thread::isDaemon).length; }
        public long[] getAllThreadIds() { return ids(thread -> true); }
        public long[] findDeadlockedThreads() { return findMonitorDeadlockedThreads(); }

        public long[] findMonitorDeadlockedThreads() {
            long[] found = ids(Threads::isDeadlocked);
            return found.length == 0 ? null : found;
        }

        public ThreadInfo getThreadInfo(long id, int depth) {
            for (Thread thread : all()) {
                if (thread.getId() == id) return new ThreadInfo(thread, depth);
            }
            return null;
        }

        public ThreadInfo[] getThreadInfo(long[] ids, int depth) {
            ThreadInfo[] infos = new ThreadInfo[ids.length];
            for (int i = 0; i < ids.length; i++) infos[i] = getThreadInfo(ids[i], depth);
            return infos;
        }

        public ThreadInfo getThreadInfo(long id) { return getThreadInfo(id, 0); }
        public ThreadInfo[] getThreadInfo(long[] ids) { return getThreadInfo(ids, 0); }
        public ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks) {
            return getThreadInfo(ids, Integer.MAX_VALUE);
        }
        public ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks, int depth) {
            return getThreadInfo(ids, depth);
        }
        public ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks) {
            return getThreadInfo(getAllThreadIds(), Integer.MAX_VALUE);
        }
        public ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks, int depth) {
            return getThreadInfo(getAllThreadIds(), depth);
        }
    }
}
