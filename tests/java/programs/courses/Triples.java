// jdk: 8
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Streams and curried functions. */
public class Triples {
    public static void main(String[] args) throws Exception {
        IntStream.rangeClosed(1, 20)
                .boxed()
                .flatMap(a
                        -> IntStream.rangeClosed(a, 20)
                                .mapToObj(b -> new double[] {a, b, Math.sqrt(a * a + b * b)})
                                .filter(t -> t[2] % 1 == 0))
                .limit(2)
                .forEach(t -> System.out.println(Arrays.toString(t)));
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        System.out.println(
                add.apply(1).andThen(x -> x * 2).compose((String s) -> s.length()).apply("abc"));
        System.out.println(Stream.iterate(new int[] {0, 1}, t -> new int[] {t[1], t[0] + t[1]})
                        .limit(9)
                        .mapToInt(t -> t[0])
                        .summaryStatistics()
                        .getMax());
    }
}
