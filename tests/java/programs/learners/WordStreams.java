// jdk: 8
import java.util.*;
import java.util.stream.*;

public class WordStreams {
    static Optional<String> longest(List<String> words) { return words.stream().max(Comparator.comparingInt(String::length)); }

    public static void main(String[] args) {
        List<String> lines = Arrays.asList("the fox saw the hen", "The hen saw nothing");
        List<String> words = lines.stream().map(String::toLowerCase).map(l -> l.split(" ")).flatMap(Arrays::stream).collect(Collectors.toList());
        Map<String, Long> counts = words.stream().collect(Collectors.groupingBy(w -> w, TreeMap::new, Collectors.counting()));
        counts.forEach((word, n) -> System.out.printf("%-8s%2d%n", word, n));
        System.out.println(longest(words).filter(w -> w.contains("n")).map(String::length).orElseThrow(IllegalStateException::new));
        System.out.println(longest(new ArrayList<>()).orElseGet(() -> "none"));
        String[] sorted = words.stream().distinct().sorted(Comparator.reverseOrder()).toArray(String[]::new);
        System.out.println(String.join("|", sorted));
        System.out.println(IntStream.rangeClosed(1, 15).boxed()
            .flatMap(a -> IntStream.rangeClosed(a, 15)
                .filter(b -> Math.sqrt(a * a + b * b) % 1 == 0)
                .mapToObj(b -> new int[] {a, b}))
            .map(Arrays::toString)
            .collect(Collectors.joining()));
        System.out.println(Stream.iterate(new long[] {0, 1}, f -> new long[] {f[1], f[0] + f[1]}).limit(10).mapToLong(f -> f[0]).sum());
        Stream.of(1, 2, 3, 4).peek(n -> System.out.print("see" + n + " ")).filter(n -> n > 1).findFirst().ifPresent(System.out::println);
        IntSummaryStatistics stats = words.stream().mapToInt(String::length).summaryStatistics();
        System.out.println(stats.getMin() + ".." + stats.getMax());
    }
}
