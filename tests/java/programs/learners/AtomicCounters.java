// jdk: 8
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class AtomicCounters {
    static class SpinLock {
        private final AtomicReference<Thread> owner = new AtomicReference<>();
        void lock() { while (!owner.compareAndSet(null, Thread.currentThread())) Thread.yield(); }
        void unlock() { owner.set(null); }
    }

    static int guarded;

    public static void main(String[] args) throws Exception {
        final int threads = 3;
        SpinLock spin = new SpinLock();
        AtomicLong total = new AtomicLong();
        Semaphore finished = new Semaphore(0);
        CyclicBarrier start = new CyclicBarrier(threads, () -> System.out.println("all ready"));
        for (int t = 0; t < threads; t++) {
            new Thread(() -> {
                try {
                    start.await();
                } catch (InterruptedException | BrokenBarrierException e) {
                    throw new RuntimeException(e);
                }
                for (int i = 0; i < 200; i++) {
                    total.updateAndGet(n -> n + 2);
                    spin.lock();
                    try { guarded++; } finally { spin.unlock(); }
                }
                finished.release();
            }).start();
        }
        finished.acquire(threads);
        System.out.println(total.get() + " " + guarded);
    }
}
