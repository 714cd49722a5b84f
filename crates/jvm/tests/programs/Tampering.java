// jdk: 8
import java.io.*;
import java.lang.ref.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.util.*;

public class Tampering {
    static class Loader extends ClassLoader {
        Class<?> define() throws IOException {
            byte[] bytes = new byte[999];
            int length = getResourceAsStream("Plain.class").read(bytes);
            return defineClass("Plain", bytes, 0, length);
        }
    }

    interface Use<T> { void on(T object) throws Throwable; }
    interface Make<T> { T make() throws Throwable; }
    static int changed;

    /** Spoils each field in turn, in a new object each time, and then uses the object. */
    static <T> void spoil(Make<T> maker, Use<T> use) throws Throwable {
        for (Class<?> type = maker.make().getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                for (Object value : new Object[] {null, 0, -1, 1 << 30, true, new Object[0], "x"}) {
                    T object = maker.make();
                    try {
                        field.set(object, value);
                        changed++;
                        System.gc();
                        use.on(object);
                    } catch (Throwable expected) {
                    }
                }
            }
        }
    }

    public static void main(String[] args) throws Throwable {
        spoil(() -> new String("text"), it -> { it.intern(); Class.forName(it); });
        spoil(() -> new Error("text"), it -> it.printStackTrace(new PrintWriter(new StringWriter())));
        spoil(() -> new Thread(), it -> { it.start(); it.interrupt(); it.getStackTrace(); it.join(9); });
        spoil(() -> { Thread it = new Thread(); it.start(); return it; }, it -> { it.start(); it.join(9); });
        spoil(() -> new WeakReference<>(new Object(), new ReferenceQueue<>()), it -> it.enqueue());
        spoil(() -> new SoftReference<>(new Object()), it -> it.get());
        spoil(() -> ByteBuffer.allocateDirect(8), it -> it.putLong(0, it.getLong(0)));
        spoil(() -> Plain.class, it -> it.newInstance());
        spoil(() -> Plain.class.getField("number"), it -> { it.get(new Plain()); it.set(null, 5); });
        spoil(() -> Plain.class.getField("shared"), it -> { it.set(new Plain(), "x"); });
        spoil(() -> Object.class.getMethod("toString"), it -> it.invoke(""));
        spoil(() -> { Loader it = new Loader(); it.define().newInstance(); return it; },
                it -> Class.forName("Plain", true, it).newInstance().toString());
        Loader loader = new Loader();
        loader.define();
        Field classes = ClassLoader.class.getDeclaredField("classes");
        classes.setAccessible(true);
        ((List<?>) classes.get(loader)).clear();
        System.gc();
        System.out.println(changed > 50);
        System.out.println(Class.forName("Plain", true, loader).getField("shared").get(null));
    }
}
