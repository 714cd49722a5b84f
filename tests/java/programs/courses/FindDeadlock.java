// jdk: 8
import java.lang.management.*;
import java.util.concurrent.*;

/** Two threads take two monitors in opposite orders, and a bean finds them. */
public class FindDeadlock {
    public static void main(String[] args) throws Exception {
        Object a = new Object(), b = new Object();
        CountDownLatch both = new CountDownLatch(2);
        start("one", a, b, both);
        start("two", b, a, both);
        ThreadMXBean mx = ManagementFactory.getThreadMXBean();
        long[] ids;
        while ((ids = mx.findDeadlockedThreads()) == null) Thread.sleep(10);
        java.util.Arrays.sort(ids);
        for (ThreadInfo i : mx.getThreadInfo(ids))
            System.out.println(i.getThreadName() + " waits for " + i.getLockOwnerName());
    }

    static void start(String n, Object x, Object y, CountDownLatch both) {
        Thread t = new Thread(() -> {
            synchronized (x) {
                both.countDown();
                try {
                    both.await();
                } catch (InterruptedException e) {
                    return;
                }
                synchronized (y) { System.out.println("never"); }
            }
        }, n);
        t.setDaemon(true);
        t.start();
    }
}
