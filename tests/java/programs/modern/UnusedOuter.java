// jdk: 21
// not on 8: an unused this$0 is dropped only from JDK 18 on
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.TreeSet;

public class UnusedOuter {
    int value = 1;

    class Uses { int get() { return value; } }
    class Ignores { }
    class OnlyInConstructor { final int copy = value; }
    class Saved implements Serializable { }
    class Middle { class Leaf { int get() { return value; } } }

    static void show(Class<?> c) {
        var names = new TreeSet<String>();
        for (Field f : c.getDeclaredFields()) names.add(f.getName());
        System.out.println(c.getName() + " " + names + " " + c.getDeclaredConstructors()[0].getParameterCount());
    }

    void anonymous(int captured) {
        show(new Object() { }.getClass());
        show(new Object() { int get() { return captured; } }.getClass());
    }

    public static void main(String[] args) {
        for (Class<?> c : new Class<?>[] {Uses.class, Ignores.class, OnlyInConstructor.class, Saved.class, Middle.class, Middle.Leaf.class}) show(c);
        new UnusedOuter().anonymous(2);
    }
}
