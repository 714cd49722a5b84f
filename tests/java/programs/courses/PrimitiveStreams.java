// jdk: 8
import java.util.*;
import java.util.stream.*;

/** Streams of primitives. */
public class PrimitiveStreams {
    public static void main(String[] args) throws Exception {
        PrimitiveIterator.OfInt it = IntStream.rangeClosed(1, 3).iterator();
        while (it.hasNext()) System.out.println(it.nextInt());
        System.out.println(LongStream.rangeClosed(1, 10).reduce(1, (a, b) -> a * b));
        System.out.println(new Random(1).ints(3, 0, 10).boxed().collect(Collectors.toList()));
        System.out.println(DoubleStream.of(1, 2).average().getAsDouble());
        System.out.println(IntStream.builder().add(1).build().sum());
    }
}
