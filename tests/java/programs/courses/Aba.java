// jdk: 8
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.*;

/** Stamps and marks against the ABA problem. */
public class Aba {
    public static void main(String[] args) throws Exception {
        AtomicStampedReference<Integer> r = new AtomicStampedReference<>(100, 1);
        int s = r.getStamp();
        r.compareAndSet(100, 101, s, s + 1);
        r.compareAndSet(101, 100, s + 1, s + 2);
        System.out.println(r.compareAndSet(100, 5, s, s + 1));
        AtomicMarkableReference<String> m = new AtomicMarkableReference<>("a", false);
        System.out.println(m.attemptMark("a", true));
        TimeUnit.MILLISECONDS.sleep(1);
    }
}
