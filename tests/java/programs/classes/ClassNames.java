// jdk: 8
import java.lang.reflect.Modifier;

public class ClassNames {
    protected static abstract class Nested { private interface Deep { } }
    final class Inner { }
    static class With$Dollar { }

    static void show(Class<?> c) {
        Class<?> outer = c.getEnclosingClass();
        System.out.println(c.getName() + " '" + c.getSimpleName() + "' " + c.getCanonicalName() + " in " + (outer == null ? "-" : outer.getName())
            + (c.isMemberClass() ? " member " + Modifier.toString(c.getModifiers()) : c.isLocalClass() ? " local" : ""));
    }

    static void first() { class Same { class Part { } } show(Same.class); show(Same.Part.class); }
    static void second() {
        { class Same { } show(Same.class); }
        { class Same { Object o = new Object() { }; } show(new Same().o.getClass()); }
    }

    public static void main(String[] args) {
        show(ClassNames.class);
        show(Nested.class);
        show(Nested.Deep.class);
        show(Inner.class);
        show(With$Dollar.class);
        first();
        second();
        show(new Object() {
            Class<?> inside() { class Same { } return Same.class; }
        }.inside());
        System.out.println(ClassNames.class.getDeclaredClasses().length);
    }
}
