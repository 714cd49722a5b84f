// jdk: 8
import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

/** What reflection tells of generic types and annotations, and what serialization makes of it. */
public class Declarations {
    @Retention(RetentionPolicy.RUNTIME) @interface Tag { String value() default "a\"b\n"; }
    @Retention(RetentionPolicy.RUNTIME) @Inherited @interface All {
        byte b() default 1;
        char c() default '\'';
        long j() default 2;
        float f() default 1.5f;
        double[] d() default {0.5, Double.NaN};
        Class<?> type() default int[].class;
        Thread.State state() default Thread.State.NEW;
        Tag[] tags() default @Tag;
    }

    @All(b = -2, tags = {@Tag("x"), @Tag("y")})
    static class Box<T extends Number & Comparable<T>, U> {
        Map<String, ? super List<T>[]> map;
        Map.Entry<T, int[]> entry;
        Box<T, U>.Lid<?> lid;
        T[][] grid;

        class Lid<V> { Lid(@Tag("p") int size) {} }

        protected static <E extends Exception, S> S[] make(@Tag List<? extends S> from, S... more)
                throws E, IOException {
            return more;
        }
    }

    static final class Crate extends Box<Integer, String> implements Comparable<Crate> {
        public int compareTo(Crate other) { return 0; }
    }

    static class Base {
        int made;
        Base() { made = 5; }
    }

    static class Node extends Base implements Serializable {
        transient int cache = 3;
        final long id = System.identityHashCode(null) + 9L;
        Node next = this;
        List<Object> items = new ArrayList<>(Arrays.asList(1, "two", Thread.State.NEW));
        Map<Object, Object> byKey = new HashMap<>(Collections.singletonMap("k", 2.5));
        Set<Object> keys = new HashSet<>(Arrays.asList(new Base2()));
    }

    static class Base2 implements Serializable {}

    static class Needy { Needy(int x) {} }
    static class Orphan extends Needy implements Serializable { Orphan() { super(1); } }

    static <T> T copy(T object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static void print(Object... all) { System.out.println(Arrays.deepToString(all)); }

    public static void main(String[] args) throws Exception {
        for (Field field : Box.class.getDeclaredFields()) print(field.toGenericString());
        Method make = Box.class.getDeclaredMethod("make", List.class, Object[].class);
        print(make, make.toGenericString(), make.getParameters(), make.getParameterAnnotations());
        print(Box.class.toGenericString(), Tag.class.toGenericString(), int[].class.toGenericString());
        TypeVariable<?> first = Box.class.getTypeParameters()[0];
        print(first.getBounds(), first.getGenericDeclaration(), Crate.class.getGenericSuperclass());
        print(first.equals(Comparable.class.getTypeParameters()[0]), Crate.class.getGenericInterfaces());
        print(Modifier.toString(Crate.class.getModifiers()), Modifier.toString(Crate[].class.getModifiers()));
        print(Crate.class.getMethod("compareTo", Object.class).isBridge(), Object.class.getMethods().length);

        All all = Crate.class.getAnnotation(All.class);
        print(all.b(), all.c(), all.j(), all.f(), all.d(), all.type(), all.state(), all.tags());
        all.d()[0] = 9;
        print(all.d(), all.equals(Box.class.getAnnotation(All.class)), all.tags()[0].hashCode());
        print(all == Crate.class.getAnnotation(All.class), Crate.class.getDeclaredAnnotations());
        print(Tag.class.getAnnotations(), All.class.getMethod("tags").getDefaultValue());
        String text = all.toString();
        print(new TreeSet<>(Arrays.asList(text.substring(text.indexOf('(') + 1).replace(")", "").split(", "))));

        Node node = new Node();
        node.made = 6;
        Node twin = copy(node);
        print(twin.made, twin.cache, twin.id, twin.next == twin, twin.items, twin.byKey.get("k"));
        print(twin.keys.contains(twin.keys.iterator().next()));
        Exception failure = copy(new IllegalStateException("kept", new Error("cause")));
        print(failure, failure.getCause(), failure.getStackTrace()[0].getMethodName());
        try {
            copy(new Orphan());
        } catch (InvalidClassException e) {
            print(e);
        }
    }
}
