// jdk: 8
import java.util.*;
import java.util.function.*;

public class NestedInference {
    static class Pair<A, B> {
        final A a;
        final B b;
        Pair(A a, B b) { this.a = a; this.b = b; }
        static <A, B> Pair<A, B> of(A a, B b) { return new Pair<>(a, b); }
        Pair<B, A> swap() { return of(b, a); }
        <C> Pair<A, C> map(Function<? super B, ? extends C> f) { return new Pair<>(a, f.apply(b)); }
        public String toString() { return "(" + a + ", " + b + ")"; }
    }

    static <T> T id(T t) { return t; }
    static <T> T either(T a, T b) { return b; }
    static <T, C extends Collection<T>> C fill(Supplier<C> maker, T value) { C c = maker.get(); c.add(value); return c; }
    static <A, B, C> Function<A, C> chain(Function<A, B> f, Function<B, C> g) { return x -> g.apply(f.apply(x)); }
    static int count(List<Set<String>> sets) { return sets.size(); }

    public static void main(String[] args) {
        Pair<List<Number>, Map<String, Long>> p = Pair.of(new ArrayList<>(Arrays.asList(1, 2.0)), id(id(new HashMap<>())));
        p.b.put("k", 1L);
        System.out.println(p.swap().map(List::size).map(n -> n * 1.5));
        long widened = id(id(3)) + id('a');
        double real = id(4);
        System.out.println(widened + " " + real + " " + either(1, 2.5).intValue() + either("s", new StringBuilder("sb")).length());
        System.out.println(fill(TreeSet<String>::new, "t").first().length());
        LinkedList<Integer> linked = fill(LinkedList::new, 8);
        System.out.println(linked.getFirst() + count(Collections.emptyList()) + count(Arrays.asList(new HashSet<>(), Collections.singleton("x"))));
        Function<String, List<Integer>> f = chain(s -> s.length(), chain(n -> n * n, Collections::singletonList));
        System.out.println(f.apply("abc"));
        Map<String, Map<Integer, List<String>>> index = new TreeMap<>(Comparator.reverseOrder());
        for (String w : "ant bee asp bison".split(" ")) {
            index.computeIfAbsent(w.substring(0, 1), k -> new TreeMap<>()).computeIfAbsent(w.length(), k -> new ArrayList<>()).add(w);
        }
        System.out.println(index + " " + new Pair<>(new Pair<>(1, "in"), 'c').a.b.toUpperCase());
    }
}
