// jdk: 8
import java.lang.reflect.*;
import java.util.*;

/** Each way in which a reflective call, read or write can fail. */
public class ReflectiveErrors {
    interface Step { Object run() throws Throwable; }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Throwable e) {
            System.out.println(label + ": " + e + (e.getCause() == null ? "" : " / " + e.getCause()));
        }
    }

    static Object set(Field field, Object target, Object value) throws Exception {
        field.set(target, value);
        return field.get(target);
    }

    static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    public static void main(String[] args) throws Exception {
        Class<Safe> type = Safe.class;
        Safe safe = new Safe();
        Method add = type.getMethod("add", long.class, double.class);
        Field count = type.getField("count");
        show("widened", () -> add.invoke(safe, 'a', 1.5f));
        show("too few", () -> add.invoke(safe, 1));
        show("narrowed", () -> add.invoke(safe, 1.0, 1.0));
        show("wrong target", () -> add.invoke("text", 1, 1));
        show("throws", () -> type.getMethod("fail").invoke(null));
        show("private method", () -> type.getDeclaredMethod("secret").invoke(safe));
        show("opened", () -> open(type.getDeclaredMethod("secret")).invoke(safe));
        show("no method", () -> type.getMethod("add", int.class, String[].class));
        show("no field", () -> type.getField("code"));
        show("private field", () -> type.getDeclaredField("code").get(safe));
        show("final", () -> set(type.getField("name"), safe, "x"));
        show("final opened", () -> set(open(type.getField("name")), safe, "x"));
        show("constant", () -> set(open(type.getField("ONE")), null, 2));
        show("constant int", () -> { type.getField("ONE").setInt(null, 2); return 0; });
        show("wrong value", () -> set(count, safe, "x"));
        show("null value", () -> set(count, safe, null));
        show("wrong holder", () -> count.get("x"));
        show("too wide", () -> { count.setLong(safe, 5); return 0; });
        show("int into Object", () -> { type.getField("any").setInt(safe, 5); return 0; });
        show("as long", () -> count.getLong(safe));
        show("as byte", () -> count.getByte(safe));
        show("box as int", () -> type.getField("any").getInt(safe));
        show("abstract", () -> Shape.class.newInstance());
        show("interface", () -> Runnable.class.newInstance());
        show("private constructor", () -> type.getDeclaredConstructor(int.class).newInstance(1));
        show("enum", () -> open(Size.class.getDeclaredConstructors()[0]).newInstance("L", 1));
        show("no constant", () -> Size.valueOf("L"));
        show("initializer", () -> Broken.class.getMethod("run").invoke(null));
        show("again", () -> Broken.class.getField("value").get(null).getClass());
        show("protected", () -> Object.class.getDeclaredMethod("clone").invoke(new int[0]));
        show("hidden class", () -> {
            List<Object> list = Arrays.asList();
            return list.getClass().getMethod("size").invoke(list);
        });
        show("element", () -> Array.get(new short[] {-3}, 0));
        show("past the end", () -> Array.get(new int[1], 1));
        show("no array", () -> Array.get("x", 0));
        show("wrong element", () -> { Array.set(new String[1], 0, 1); return 0; });
        show("wrong number", () -> { Array.set(new int[1], 0, 1L); return 0; });
        show("null number", () -> { Array.set(new int[1], 0, null); return 0; });
        show("int of boxes", () -> Array.getInt(new Integer[] {1}, 0));
        show("int into boxes", () -> { Array.setInt(new Integer[1], 0, 1); return 0; });
        show("of void", () -> Array.newInstance(void.class, 1));
        show("negative", () -> Array.newInstance(int.class, -1));
        show("grid", () -> Arrays.deepToString((Object[]) Array.newInstance(int.class, 2, 1)));
        show("string's value", () -> open(String.class.getDeclaredField("hash")).get(new String()));
        show("library method", () -> open(ClassLoader.class.getDeclaredMethod("findLoadedClass",
                String.class)).getName());
        show("library constructor", () -> open(Runtime.class.getDeclaredConstructor()).getName());
        show("class's loader", () -> Class.class.getDeclaredField("classLoader"));
        show("backtrace", () -> open(Throwable.class.getDeclaredField("backtrace")).getName());
        show("unsafe", () -> open(Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe"))
                .get(null).getClass());
        show("modifiers", () -> {
            Field constant = type.getField("BOXED");
            open(Field.class.getDeclaredField("modifiers")).setInt(constant, Modifier.PUBLIC
                    | Modifier.STATIC);
            return set(constant, null, 2) + " " + Safe.BOXED;
        });
        show("caller", () -> Class.class.getMethod("forName", String.class).invoke(null, "Safe"));
        show("later method", () -> String.class.getMethod("isBlank"));
        for (StackTraceElement[] trace : new StackTraceElement[][] {
                (StackTraceElement[]) type.getMethod("trace").invoke(null),
                type.getConstructor().newInstance().birth}) {
            for (StackTraceElement frame : trace) {
                System.out.println("  " + frame.getClassName() + "." + frame.getMethodName()
                        + (frame.isNativeMethod() ? ", native" : ""));
            }
        }
    }
}

class Safe {
    public static final int ONE = 1;
    public static final Integer BOXED = 1;
    public final String name = "safe".trim();
    public final StackTraceElement[] birth = new Throwable().getStackTrace();
    public int count = 7;
    public Object any = 1;
    private int code;

    public Safe() {}
    private Safe(int code) {}

    public double add(long a, double b) { return a + b; }
    public static void fail() { throw new IllegalStateException("inside"); }
    public static StackTraceElement[] trace() { return new Throwable().getStackTrace(); }
    private char secret() { return 's'; }
}

abstract class Shape {}

enum Size { S }

class Broken {
    public static Object value = 1 / Integer.parseInt("0");

    public static void run() {}
}
