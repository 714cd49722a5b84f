// jdk: 17
// not on 8: uses List.of, Stream.toList and String.repeat
import java.util.*;
import java.util.stream.*;

public class LibraryReport {
    record Book(String title, int year, Set<String> topics) {
        Book { Objects.requireNonNull(title); topics = Set.copyOf(topics); }
    }

    public static void main(String[] args) {
        var books = List.of(new Book("Tides", 1998, Set.of("sea")), new Book("Gulls", 2004, Set.of("sea", "birds")),
            new Book("Owls", 2009, Set.of("birds", "night")));
        record Hit(String topic, Book book) { }
        var byTopic = books.stream()
            .flatMap(b -> b.topics().stream().map(t -> new Hit(t, b)))
            .collect(Collectors.groupingBy(Hit::topic, TreeMap::new, Collectors.mapping(h -> h.book().title(), Collectors.toList())));
        byTopic.forEach((topic, titles) -> System.out.println("%-6s %s %s".formatted(topic, "*".repeat(titles.size()), titles)));
        var decades = Map.of(199, "nineties", 200, "noughties");
        System.out.println(books.stream().map(b -> decades.get(b.year() / 10)).distinct().toList());
        try {
            books.add(null);
        } catch (UnsupportedOperationException e) {
            System.out.println("  read only ".strip());
        }
    }
}
