// jdk: 25
import java.io.Serializable;
import java.util.*;
import java.util.function.*;

public class Intersections {
    interface Loud { default String shout() { return "HEY"; } }
    interface Sized { int size(); }
    interface Titled { String title(); }
    static class Book implements Sized, Titled {
        public int size() { return 300; }
        public String title() { return "book"; }
    }
    static class Film implements Titled, Sized {
        public int size() { return 90; }
        public String title() { return "film"; }
    }

    static String titleOf(Titled t) { return t.title(); }

    static <T extends Sized & Titled> String label(T item) {
        Supplier<String> bound = item::title;
        Function<T, String> unbound = T::title;
        Titled second = item;
        return item.title() + item.size() + bound.get() + unbound.apply(item) + titleOf(item) + second.title();
    }

    public static void main(String[] args) {
        System.out.println(label(new Book()));
        System.out.println(label(args.length > 0 ? new Book() : new Film()));
        Arrays.asList(new Book(), new Film()).forEach(x -> System.out.println(x.title() + x.size()));
        Object o = new Film();
        System.out.println(((Sized & Titled) o).title() + label((Sized & Titled) o));
        Sized noisy = (Sized & Loud) () -> 11;
        System.out.println(noisy.size() + ((Loud) noisy).shout() + (noisy instanceof Serializable));
        Runnable saved = (Runnable & Serializable) () -> { };
        System.out.println(saved instanceof Serializable);
    }
}
