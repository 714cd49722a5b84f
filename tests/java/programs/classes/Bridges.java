// jdk: 8
import java.lang.reflect.Method;
import java.util.TreeSet;

public class Bridges {
    interface Source<T> { T get(); }
    interface Sink<T> { void put(T value); }
    interface Named { CharSequence get(); }
    static class Plain { public String get() { return "plain"; } }
    static class Inherits extends Plain implements Source<String>, Named { }
    static abstract class Middle<N extends Number> implements Sink<N> { public abstract void put(N n); }
    static class Ints extends Middle<Integer> implements Comparable<Ints>, Cloneable {
        public void put(Integer n) { System.out.println("put " + n); }
        public int compareTo(Ints other) { return 0; }
        @Override public Ints clone() { return this; }
    }
    interface Texts extends Source<String> { default String get() { return "default"; } }
    static class Hidden { public void visible() { } }
    public static class Shown extends Hidden { }

    static void list(Class<?> c) {
        TreeSet<String> lines = new TreeSet<>();
        for (Method m : c.getDeclaredMethods()) {
            String parameter = m.getParameterTypes().length == 0 ? "" : m.getParameterTypes()[0].getSimpleName();
            lines.add(m.getName() + "(" + parameter + ")" + m.getReturnType().getSimpleName() + (m.isBridge() ? "*" : ""));
        }
        System.out.println(c.getSimpleName() + lines);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        for (Class<?> c : new Class<?>[] {Inherits.class, Middle.class, Ints.class, Texts.class, Shown.class}) list(c);
        Source<String> source = new Inherits();
        System.out.println(source.get() + ((Named) source).get() + ((Source<?>) new Texts() { }).get());
        Sink raw = new Ints();
        raw.put(1);
        try { raw.put(1L); } catch (ClassCastException e) { System.out.println("the bridge casts"); }
    }
}
