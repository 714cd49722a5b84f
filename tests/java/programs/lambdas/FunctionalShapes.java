// jdk: 8
import java.util.*;
import java.util.function.*;

public class FunctionalShapes {
    interface General<T> { T make(T seed); }
    interface Special { String make(String seed); }
    interface Both extends General<String>, Special { }
    interface Narrow extends General<Integer> { Integer make(Integer seed); }
    @FunctionalInterface interface WithObjectMethods { int size(); boolean equals(Object o); String toString(); }
    interface Polymorphic { <T> List<T> listOf(T t); }
    interface Spread { int count(String... all); }
    interface Constants { Supplier<String> HELLO = () -> "hello"; static Runnable idle() { return () -> { }; } }

    public static void main(String[] args) {
        Both both = s -> s + "!";
        System.out.println(((General<String>) both).make("g") + ((Special) both).make("s"));
        General<Integer> narrow = (Narrow) n -> n + 1;
        WithObjectMethods sized = () -> 'a';
        Polymorphic poly = Collections::singletonList;
        Spread spread = all -> all.length;
        System.out.println(narrow.make(1) + " " + sized.size() + poly.listOf("p").get(0).length() + spread.count("a", "b"));
        Comparator<? super String> byLength = (a, b) -> a.length() - b.length();
        Function<? super Integer, ? extends Number> half = (Number n) -> n.doubleValue() / 2;
        Supplier<?> unknown = () -> 3;
        System.out.println(byLength.compare("aa", "b") + " " + half.apply(3) + " " + unknown.get());
        Supplier<Byte> narrowed = () -> 7;
        LongSupplier widened = () -> Integer.valueOf(8);
        Consumer<List<Long>> discards = list -> list.add(widened.getAsLong());
        Runnable dropsWide = () -> widened.getAsLong();
        List<Long> list = new ArrayList<>();
        discards.accept(list);
        dropsWide.run();
        Constants.idle().run();
        System.out.println(narrowed.get() + " " + list + Constants.HELLO.get());
    }
}
