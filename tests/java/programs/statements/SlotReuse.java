// jdk: 8
// flags: -Xint -XX:+UseSerialGC
import java.lang.ref.WeakReference;
import java.util.Arrays;

public class SlotReuse {
    static WeakReference<Object> watch;

    static Object watched() { Object o = new byte[64]; watch = new WeakReference<>(o); return o; }
    static void check(String when) { System.gc(); System.out.println(when + ": " + (watch.get() == null ? "collected" : "kept")); }

    static void leftBehind() { { Object o = watched(); } check("block ended"); }
    static void overwritten() { { Object o = watched(); } int a = 1; check("slot reused"); }
    static void declaredOnly() { { Object o = watched(); } int a; check("slot only declared"); }
    static void secondSlot() { { int pad = 0; Object o = watched(); } int a = 1; check("second slot"); }
    static void wideReuse() { { int pad = 0; Object o = watched(); } long a = 1; check("a long takes two"); }
    static void hiddenIterator() { for (Object o : Arrays.asList(watched())) o = null; check("after for-each"); }
    static void hiddenLock() { synchronized (watched()) { } check("after synchronized"); }
    static void nulled() { Object o = watched(); o = null; check("set to null"); }

    public static void main(String[] args) {
        leftBehind();
        overwritten();
        declaredOnly();
        secondSlot();
        wideReuse();
        hiddenIterator();
        hiddenLock();
        nulled();
    }
}
