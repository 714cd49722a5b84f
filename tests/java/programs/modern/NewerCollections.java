// jdk: 21
// not on 8: uses the collection methods of JDK 9 to 21
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.*;

public class NewerCollections {
    public static void main(String[] args) {
        var queue = new ArrayList<>(List.of("b", "c"));
        queue.addFirst("a");
        System.out.println(queue.getFirst() + queue.getLast() + queue.reversed());
        var ages = new TreeMap<>(Map.ofEntries(Map.entry("hen", 3), Map.entry("fox", 5)));
        for (var entry : ages.entrySet()) System.out.println(entry.getKey().repeat(2) + (entry.getValue() + 1));
        System.out.println("one\n \ntwo".lines().filter(Predicate.not(String::isBlank)).map(String::length).toList());
        System.out.println(Stream.iterate(1, n -> n < 100, n -> n * 3).takeWhile(n -> n < 30).toList());
        Optional.<String>empty().or(() -> Optional.of("spare")).ifPresentOrElse(System.out::println, () -> System.out.println("none"));
        String[] array = queue.toArray(String[]::new);
        System.out.println(array.length + Objects.requireNonNullElse(ages.get("owl"), -1));
        List<Number> mixed = List.of(1, 2.0, 3L);
        System.out.println(mixed.stream().mapToDouble(n -> switch (n) {
            case Integer i -> i;
            case Double d -> d * 10;
            default -> 0;
        }).sum());
    }
}
