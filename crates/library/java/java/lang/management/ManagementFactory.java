package java.lang.management;

import heaplab.DirectMemory;
import heaplab.Vm;
import java.util.*;
import sun.misc.VM;

/** Beans through which a program watches its own JVM. */
public class ManagementFactory {
    private static final int NOW = 0, PEAK = 1, AFTER_COLLECTION = 2;

    private ManagementFactory() {}

    /** The names of the pools and of the collectors. Each is known by its index here. */
    private static native String[] pools();
    private static native String[] collectors();
    /** The names of the pools that a collector works on. */
    private static native String[] poolsOf(int collector);
    private static native long collections(int collector);
    private static native long collectionMillis(int collector);
    /** Fills in a pool's sizes at one of the three moments above, and returns them. */
    private static native MemoryUsage measure(int pool, int moment, MemoryUsage sizes);
    private static native long initialHeapSize();
    /** The classes that are loaded now, and those that no longer are. */
    private static native int loadedClasses();
    private static native long unloadedClasses();

    public static MemoryMXBean getMemoryMXBean() { return new Memory(); }
    public static ClassLoadingMXBean getClassLoadingMXBean() { return new Classes(); }
    public static ThreadMXBean getThreadMXBean() { return new Threads(); }
    public static RuntimeMXBean getRuntimeMXBean() { return new Start(); }
    public static OperatingSystemMXBean getOperatingSystemMXBean() { return new Machine(); }
    public static List<MemoryManagerMXBean> getMemoryManagerMXBeans() {
        return new ArrayList<MemoryManagerMXBean>(getGarbageCollectorMXBeans());
    }

    public static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        return new ArrayList<MemoryPoolMXBean>(Arrays.asList(Pool.ALL));
    }

    public static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        return new ArrayList<GarbageCollectorMXBean>(Arrays.asList(Collector.ALL));
    }

    public static <T extends PlatformManagedObject> List<T> getPlatformMXBeans(Class<T> type) {
        List<Object> all = new ArrayList<>(getMemoryPoolMXBeans());
        all.addAll(getGarbageCollectorMXBeans());
        Collections.addAll(all, new Memory(), new Classes(), new Threads(), new Start(),
                new Machine(), DirectMemory.POOL);
        List<T> beans = new ArrayList<>();
        for (Object bean : all) {
            if (type.isInstance(bean)) beans.add((T) bean);
        }
        return beans;
    }

    private static class Memory implements MemoryMXBean {
        public MemoryUsage getHeapMemoryUsage() { return total(MemoryType.HEAP); }
        public MemoryUsage getNonHeapMemoryUsage() { return total(MemoryType.NON_HEAP); }
        public int getObjectPendingFinalizationCount() { return VM.getFinalRefCount(); }
        public void gc() { System.gc(); }

        /** It allocates first, so that no collection comes between two pools. */
        private static MemoryUsage total(MemoryType type) {
            MemoryUsage total = new MemoryUsage(0, 0, 0, 0), part = new MemoryUsage(0, 0, 0, 0);
            for (Pool pool : Pool.ALL) {
                if (pool.type == type) total.add(measure(pool.index, NOW, part));
            }
            // HotSpot counts both survivor spaces here, and gives no limit outside the heap.
            if (type == MemoryType.HEAP) total.init = initialHeapSize();
            else total.max = -1;
            return total;
        }
    }

    private static class Pool implements MemoryPoolMXBean {
        static final Pool[] ALL = new Pool[pools().length];

        static {
            for (int i = 0; i < ALL.length; i++) ALL[i] = new Pool(i);
        }

        final int index;
        final String name;
        final MemoryType type;

        Pool(int index) {
            this.index = index;
            name = pools()[index];
            type = collectorNames().isEmpty() ? MemoryType.NON_HEAP : MemoryType.HEAP;
        }

        public String getName() { return name; }
        public MemoryType getType() { return type; }
        public MemoryUsage getUsage() { return at(NOW); }
        public MemoryUsage getPeakUsage() { return at(PEAK); }
        public MemoryUsage getCollectionUsage() {
            return type == MemoryType.HEAP ? at(AFTER_COLLECTION) : null;
        }
        public boolean isValid() { return true; }

        public String[] getMemoryManagerNames() {
            if (type == MemoryType.NON_HEAP) return new String[] {name + " Manager"};
            return collectorNames().toArray(new String[0]);
        }

        private MemoryUsage at(int moment) {
            return measure(index, moment, new MemoryUsage(0, 0, 0, 0));
        }

        private List<String> collectorNames() {
            List<String> names = new ArrayList<>();
            for (Collector each : Collector.ALL) {
                if (!Arrays.asList(each.getMemoryPoolNames()).contains(name)) continue;
                names.add(Vm.jdk() == 8 ? 0 : names.size(), each.getName());
            }
            return names;
        }
    }

    private static class Collector implements GarbageCollectorMXBean {
        static final Collector[] ALL = new Collector[collectors().length];

        static {
            for (int i = 0; i < ALL.length; i++) ALL[i] = new Collector(i);
        }

        final int index;

        Collector(int index) { this.index = index; }

        public String getName() { return collectors()[index]; }
        public String[] getMemoryPoolNames() { return poolsOf(index); }
        public long getCollectionCount() { return collections(index); }
        public long getCollectionTime() { return collectionMillis(index); }
        public boolean isValid() { return true; }
    }

    private static class Classes implements ClassLoadingMXBean {
        public int getLoadedClassCount() { return loadedClasses(); }
        public long getTotalLoadedClassCount() { return loadedClasses() + unloadedClasses(); }
        public long getUnloadedClassCount() { return unloadedClasses(); }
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
        public long getStartTime() { return System.currentTimeMillis() - getUptime(); }
        /** This JVM's nanoTime starts at zero. */
        public long getUptime() { return System.nanoTime() / 1000_000; }
    }

    private static class Machine implements OperatingSystemMXBean {
        public String getName() { return System.getProperty("os.name"); }
        public String getArch() { return System.getProperty("os.arch"); }
        public String getVersion() { return System.getProperty("os.version"); }
        public int getAvailableProcessors() { return Runtime.getRuntime().availableProcessors(); }
    }

    private static class Threads implements ThreadMXBean {
        private static Set<Thread> all() { return Thread.getAllStackTraces().keySet(); }
        private static long[] ids(Collection<Thread> threads) {
            long[] ids = new long[threads.size()];
            int count = 0;
            for (Thread thread : threads) ids[count++] = thread.getId();
            Arrays.sort(ids);
            return ids;
        }

        /** The threads from which following who holds up whom leads back to the start, or null. */
        private static long[] deadlocked(boolean followsLocks) {
            Set<Thread> all = all(), found = new HashSet<>();
            for (Thread thread : all) {
                Thread at = thread;
                for (int left = all.size(); left > 0 && at != null; left--) {
                    at = ThreadInfo.holdingUp(at, followsLocks);
                    if (at == thread) found.add(thread);
                }
            }
            return found.isEmpty() ? null : ids(found);
        }

        public int getThreadCount() { return all().size(); }
        public long[] getAllThreadIds() { return ids(all()); }
        public long[] findDeadlockedThreads() { return deadlocked(true); }
        public long[] findMonitorDeadlockedThreads() { return deadlocked(false); }

        public int getDaemonThreadCount() {
            int count = 0;
            for (Thread thread : all()) count += thread.isDaemon() ? 1 : 0;
            return count;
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
