// jdk: 8
import java.lang.reflect.*;
import java.util.*;

/** Each way in which a reflective call, read or write can fail. */
public class ReflectiveErrors {
    static final String[] LABELS = {
        "widened", "too few", "narrowed", "wrong target", "throws", "private method", "opened",
        "no method", "no field", "private field", "final", "final opened", "constant",
        "constant int", "wrong value", "null value", "wrong holder", "too wide",
        "int into Object", "as long", "as byte", "box as int", "abstract", "interface",
        "private constructor", "enum", "no constant", "initializer", "again", "protected",
        "hidden class", "element", "past the end", "no array", "wrong element", "wrong number",
        "null number", "int of boxes", "int into boxes", "of void", "negative", "grid",
        "string's value", "library method", "library constructor", "class's loader",
        "backtrace", "unsafe", "modifiers", "caller", "later method"};

    static void show(String label) {
        try {
            System.out.println(label + ": " + attempt(label));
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

    static Object attempt(String label) throws Exception {
        Class<Safe> type = Safe.class;
        Safe safe = new Safe();
        Method add = type.getMethod("add", long.class, double.class);
        Field count = type.getField("count");
        switch (label) {
            case "widened": return add.invoke(safe, 'a', 1.5f);
            case "too few": return add.invoke(safe, 1);
            case "narrowed": return add.invoke(safe, 1.0, 1.0);
            case "wrong target": return add.invoke("text", 1, 1);
            case "throws": return type.getMethod("fail").invoke(null);
            case "private method": return type.getDeclaredMethod("secret").invoke(safe);
            case "opened": return open(type.getDeclaredMethod("secret")).invoke(safe);
            case "no method": return type.getMethod("add", int.class, String[].class);
            case "no field": return type.getField("code");
            case "private field": return type.getDeclaredField("code").get(safe);
            case "final": return set(type.getField("name"), safe, "x");
            case "final opened": return set(open(type.getField("name")), safe, "x");
            case "constant": return set(open(type.getField("ONE")), null, 2);
            case "constant int": { type.getField("ONE").setInt(null, 2); return 0; }
            case "wrong value": return set(count, safe, "x");
            case "null value": return set(count, safe, null);
            case "wrong holder": return count.get("x");
            case "too wide": { count.setLong(safe, 5); return 0; }
            case "int into Object": { type.getField("any").setInt(safe, 5); return 0; }
            case "as long": return count.getLong(safe);
            case "as byte": return count.getByte(safe);
            case "box as int": return type.getField("any").getInt(safe);
            case "abstract": return Shape.class.newInstance();
            case "interface": return Runnable.class.newInstance();
            case "private constructor": return type.getDeclaredConstructor(int.class).newInstance(1);
            case "enum": return open(Size.class.getDeclaredConstructors()[0]).newInstance("L", 1);
            case "no constant": return Size.valueOf("L");
            case "initializer": return Broken.class.getMethod("run").invoke(null);
            case "again": return Broken.class.getField("value").get(null).getClass();
            case "protected": return Object.class.getDeclaredMethod("clone").invoke(new int[0]);
            case "hidden class": {
                List<Object> list = Arrays.asList();
                return list.getClass().getMethod("size").invoke(list);
            }
            case "element": return Array.get(new short[] {-3}, 0);
            case "past the end": return Array.get(new int[1], 1);
            case "no array": return Array.get("x", 0);
            case "wrong element": { Array.set(new String[1], 0, 1); return 0; }
            case "wrong number": { Array.set(new int[1], 0, 1L); return 0; }
            case "null number": { Array.set(new int[1], 0, null); return 0; }
            case "int of boxes": return Array.getInt(new Integer[] {1}, 0);
            case "int into boxes": { Array.setInt(new Integer[1], 0, 1); return 0; }
            case "of void": return Array.newInstance(void.class, 1);
            case "negative": return Array.newInstance(int.class, -1);
            case "grid": return Arrays.deepToString((Object[]) Array.newInstance(int.class, 2, 1));
            case "string's value": return open(String.class.getDeclaredField("hash")).get(new String());
            case "library method": return open(ClassLoader.class.getDeclaredMethod("findLoadedClass",
                    String.class)).getName();
            case "library constructor": return open(Runtime.class.getDeclaredConstructor()).getName();
            case "class's loader": return Class.class.getDeclaredField("classLoader");
            case "backtrace": return open(Throwable.class.getDeclaredField("backtrace")).getName();
            case "unsafe": return open(Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe"))
                    .get(null).getClass();
            case "modifiers": {
                Field constant = type.getField("BOXED");
                open(Field.class.getDeclaredField("modifiers")).setInt(constant, Modifier.PUBLIC
                        | Modifier.STATIC);
                return set(constant, null, 2) + " " + Safe.BOXED;
            }
            case "caller": return Class.class.getMethod("forName", String.class).invoke(null, "Safe");
            case "later method": return String.class.getMethod("isBlank");
            default: throw new AssertionError(label);
        }
    }

    public static void main(String[] args) throws Exception {
        for (String label : LABELS) show(label);
        Class<Safe> type = Safe.class;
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
