// jdk: 8
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.Collectors;

/** Futures, combined. */
public class Futures {
    public static void main(String[] args) throws Exception {
        ExecutorService e = Executors.newWorkStealingPool();
        List<CompletableFuture<Integer>> l =
                Arrays.asList(1, 2, 3)
                        .stream()
                        .map(i -> CompletableFuture.supplyAsync(() -> i * i, e))
                        .collect(Collectors.toList());
        CompletableFuture.allOf(l.toArray(new CompletableFuture[0])).join();
        System.out.println(
                l.get(0).thenCombineAsync(l.get(1), Integer::sum)
                        .applyToEither(new CompletableFuture<Integer>(), x -> x)
                        .whenCompleteAsync((v, t) -> {})
                        .handleAsync((v, t) -> v + 1)
                        .get(1, TimeUnit.SECONDS));
        l.get(0).thenAcceptBoth(l.get(2), (a, b) -> System.out.println(a + b))
                .runAfterBoth(l.get(1), () -> System.out.println("both"))
                .join();
    }
}
