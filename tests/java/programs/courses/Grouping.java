// jdk: 8
import java.util.*;
import java.util.function.Function;
import java.util.stream.*;

/** Collectors that group. */
public class Grouping {
    static class E {
        String d;
        double s;

        E(String d, double s) {
            this.d = d;
            this.s = s;
        }

        String d() { return d; }

        double s() { return s; }
    }

    public static void main(String[] args) throws Exception {
        List<E> l = Arrays.asList(new E("a", 1), new E("b", 2), new E("a", 4));
        Map<String, Double> m = l.stream().collect(
                Collectors.groupingBy(E::d, TreeMap::new, Collectors.averagingDouble(E::s)));
        System.out.println(m);
        DoubleSummaryStatistics s = l.stream().collect(Collectors.summarizingDouble(E::s));
        System.out.println(s.getMax());
        System.out.println(
                l.parallelStream().collect(Collectors.groupingByConcurrent(E::d)).size());
        System.out.println(l.stream().map(E::d).collect(
                Collectors.toConcurrentMap(Function.identity(), x -> 1, Integer::sum)));
    }
}
