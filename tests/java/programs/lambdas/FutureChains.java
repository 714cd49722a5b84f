// jdk: 8
import java.util.*;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

public class FutureChains {
    static CompletableFuture<Integer> stock(String item) {
        return CompletableFuture.supplyAsync(() -> {
            if (item.isEmpty()) throw new IllegalArgumentException("no item");
            return item.length();
        });
    }

    public static void main(String[] args) throws Exception {
        System.out.println(stock("nails")
            .thenApply(n -> n * 2.5)
            .thenCombine(stock("saw"), (price, count) -> price + "x" + count)
            .thenCompose(FutureChains::stock)
            .get() + 1);
        List<CompletableFuture<String>> all = Arrays.asList("axe", "").stream()
            .map(FutureChains::stock)
            .map(f -> f.handle((n, error) -> error == null ? "have " + n : error.getCause().getMessage()))
            .collect(Collectors.toList());
        CompletableFuture.allOf(all.toArray(new CompletableFuture<?>[0]))
            .thenApply(done -> all.stream().map(CompletableFuture::join).collect(Collectors.joining("; ")))
            .thenAccept(System.out::println)
            .join();
        System.out.println(stock("").exceptionally(e -> -1).join());
    }
}
