// jdk: 8
import java.util.concurrent.atomic.*;
import java.util.stream.IntStream;

/** Adders, accumulators and field updaters. */
public class Adders {
    volatile int n;
    volatile String s;

    public static void main(String[] args) throws Exception {
        LongAdder a = new LongAdder();
        LongAccumulator m = new LongAccumulator(Long::max, 0);
        DoubleAdder d = new DoubleAdder();
        IntStream.range(0, 100).parallel().forEach(i -> {
            a.increment();
            m.accumulate(i);
            d.add(1);
        });
        System.out.println(a + " " + m.get() + " " + d.sum());
        Adders o = new Adders();
        AtomicIntegerFieldUpdater.newUpdater(Adders.class, "n").incrementAndGet(o);
        AtomicReferenceFieldUpdater.newUpdater(Adders.class, String.class, "s")
                .compareAndSet(o, null, "x");
        System.out.println(new AtomicIntegerArray(3) + " " + new AtomicLongArray(2) + o.n + o.s);
    }
}
