// jdk: 8
import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.Function;
import java.util.stream.*;

public class CollectorChains {
    enum Kind { FRUIT, GRAIN, FISH }

    static class Food {
        final String name;
        final Kind kind;
        final int price;
        Food(String name, Kind kind, int price) { this.name = name; this.kind = kind; this.price = price; }
        String getName() { return name; }
        Kind getKind() { return kind; }
        int getPrice() { return price; }
    }

    public static void main(String[] args) {
        List<Food> foods = Arrays.asList(new Food("plum", Kind.FRUIT, 3), new Food("rice", Kind.GRAIN, 2),
            new Food("eel", Kind.FISH, 12), new Food("mango", Kind.FRUIT, 7), new Food("cod", Kind.FISH, 9));
        Map<Kind, List<String>> names = foods.stream().collect(groupingBy(Food::getKind, TreeMap::new, mapping(Food::getName, toList())));
        System.out.println(names);
        Map<Kind, String> dearest = foods.stream().collect(groupingBy(f -> f.kind, () -> new EnumMap<>(Kind.class),
            collectingAndThen(maxBy(Comparator.comparingInt(Food::getPrice)), best -> best.get().name)));
        System.out.println(dearest);
        System.out.println(foods.stream().collect(partitioningBy(f -> f.price > 5, groupingBy(f -> f.name.length(), counting()))));
        System.out.println(foods.stream().collect(toMap(f -> f.name.length(), Food::getPrice, Integer::sum, LinkedHashMap::new)).keySet());
        System.out.println(foods.stream().collect(groupingBy(Food::getKind, summingInt(Food::getPrice))).entrySet().stream()
            .sorted(Map.Entry.<Kind, Integer>comparingByValue().reversed())
            .map(e -> e.getKey() + ":" + e.getValue())
            .collect(joining(", ", "{", "}")));
        TreeSet<Character> letters = foods.stream().flatMap(f -> f.name.chars().mapToObj(c -> (char) c)).collect(toCollection(TreeSet::new));
        System.out.println(letters.first() + " " + letters.size() + " " + foods.stream().collect(averagingInt(f -> f.price)));
        System.out.println(Stream.of("a", "b", "a").collect(groupingBy(Function.identity(), counting())).get("a") + 1);
        List<String> manual = foods.stream().map(Food::getName).collect(ArrayList::new, List::add, List::addAll);
        System.out.println(manual + " " + foods.stream().reduce(0, (sum, f) -> sum + f.price, Integer::sum));
    }
}
