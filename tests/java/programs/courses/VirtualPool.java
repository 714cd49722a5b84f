// jdk: 21
// not on 8: uses virtual threads
import java.time.Duration;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Closing an executor waits for its virtual threads. */
public class VirtualPool {
    public static void main(String[] args) throws Exception {
        var done = new AtomicInteger();
        try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
            IntStream.range(0, 1000).forEach(i -> executor.submit(() -> {
                Thread.sleep(Duration.ofMillis(10));
                return done.incrementAndGet();
            }));
        }
        System.out.println(done);
    }
}
