// jdk: 8
// flags: -XX:+UseSerialGC -Xms30m -Xmx30m -Xmn10m
import java.lang.management.*;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class Beans {
    static byte[] kept;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 3; i++) kept = new byte[3 << 20];
        System.gc();
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            System.out.println(bean.getName() + " " + bean.getCollectionCount() + " "
                    + Arrays.toString(bean.getMemoryPoolNames()));
        }
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() != MemoryType.HEAP) continue;
            System.out.println(pool.getName() + Arrays.toString(pool.getMemoryManagerNames()));
            show(pool.getUsage());
            show(pool.getPeakUsage());
            show(pool.getCollectionUsage());
        }
        show(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage());
        System.out.println(ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getMax());
        System.out.println(ManagementFactory.getMemoryMXBean().getObjectPendingFinalizationCount() < 99);
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        long before = classes.getTotalLoadedClassCount();
        new Object() {};
        System.out.println(classes.getTotalLoadedClassCount() > before);
        deadlock();
    }

    /** The use is in whole units of 3 MB, which hides the JVM's own objects. */
    static void show(MemoryUsage usage) {
        System.out.println(usage.getInit() + " " + usage.getUsed() / (3 << 20) + " "
                + usage.getCommitted() + " " + usage.getMax());
    }

    static void deadlock() throws InterruptedException {
        Lock[] locks = {new ReentrantLock(), new ReentrantLock()};
        CountDownLatch ready = new CountDownLatch(2);
        for (int i = 0; i < 2; i++) {
            Lock first = locks[i], second = locks[1 - i];
            Thread thread = new Thread("diner " + i) {
                public void run() {
                    first.lock();
                    ready.countDown();
                    while (ready.getCount() > 0) Thread.yield();
                    second.lock();
                }
            };
            thread.setDaemon(true);
            thread.start();
        }
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long[] ids;
        while ((ids = threads.findDeadlockedThreads()) == null) Thread.sleep(10);
        Arrays.sort(ids);
        for (ThreadInfo info : threads.getThreadInfo(ids)) {
            System.out.println(info.getThreadName() + " " + info.getThreadState() + " for "
                    + info.getLockOwnerName());
        }
        System.out.println(threads.findMonitorDeadlockedThreads() == null);
    }
}
