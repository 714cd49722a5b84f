// jdk: 8
// flags: -Xmx32m -XX:+UseSerialGC
import java.lang.ref.WeakReference;
import java.util.*;

/** Which kinds of listener keep their screen alive? */
public class ListenerLeak {
    static final List<Runnable> LISTENERS = new ArrayList<>();

    static class Screen {
        final byte[] pixels = new byte[1 << 16];
        String title = "title";
        Runnable anonymous() { return new Runnable() { public void run() { } }; }
        Runnable emptyLambda() { return () -> { }; }
        Runnable readsField() { return () -> title.length(); }
        Runnable readsCopy() { String copy = title; return () -> copy.length(); }
        Runnable reference() { return this::hashCode; }
        Runnable fieldReference() { return title::length; }
    }

    static void probe(String kind, java.util.function.Function<Screen, Runnable> make) {
        Screen screen = new Screen();
        WeakReference<Screen> watch = new WeakReference<>(screen);
        LISTENERS.add(make.apply(screen));
        screen = null;
        System.gc();
        System.out.println(kind + (watch.get() == null ? " lets go" : " leaks"));
    }

    public static void main(String[] args) {
        probe("anonymous class", Screen::anonymous);
        probe("empty lambda", Screen::emptyLambda);
        probe("lambda on a field", Screen::readsField);
        probe("lambda on a copy", Screen::readsCopy);
        probe("this::method", Screen::reference);
        probe("field::method", Screen::fieldReference);
    }
}
