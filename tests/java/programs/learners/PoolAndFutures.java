// jdk: 8
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

public class PoolAndFutures {
    public static void main(String[] args) throws InterruptedException {
        AtomicInteger made = new AtomicInteger();
        ExecutorService pool = new ThreadPoolExecutor(2, 2, 0L, TimeUnit.SECONDS, new LinkedBlockingQueue<>(),
            r -> new Thread(r, "worker-" + made.incrementAndGet()));
        List<Future<Long>> futures = new ArrayList<>();
        for (int i = 3; i >= 0; i--) {
            final int divisor = i;
            futures.add(pool.submit(() -> 600L / divisor));
        }
        for (Future<Long> future : futures) {
            try {
                System.out.println(future.get() + 1);
            } catch (ExecutionException e) {
                System.out.println("failed: " + e.getCause());
            }
        }
        CountDownLatch done = new CountDownLatch(10);
        ConcurrentMap<Boolean, Integer> evens = new ConcurrentHashMap<>();
        for (int i = 0; i < 10; i++) {
            int n = i;
            pool.execute(() -> { evens.merge(n % 2 == 0, n, Integer::sum); done.countDown(); });
        }
        done.await();
        pool.shutdown();
        System.out.println(evens.get(true) + " " + evens.get(false) + " " + pool.awaitTermination(30, TimeUnit.SECONDS) + " " + made);
    }
}
