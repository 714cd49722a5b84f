// jdk: 17
// not on 8: defines a class with dynamic constants
import java.io.*;
import java.lang.invoke.*;
import java.lang.reflect.InvocationTargetException;
import java.util.*;

/** Constants and call sites that javac never writes, in a class that is put together by hand. */
public class OwnBootstraps extends ClassLoader {
    static final String START = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
    static MutableCallSite site;

    public static long constant(MethodHandles.Lookup lookup, String name, Class<?> type, int seed) {
        System.out.println("computing " + type + " " + name + " for " + lookup.lookupClass());
        return (long) seed << 32;
    }

    public static CallSite link(MethodHandles.Lookup lookup, String name, MethodType type, Object a, long b, Object c, Object d) {
        System.out.println("linking " + name + type + Arrays.asList(a, b, c, d));
        if (name.equals("refused")) throw new IllegalStateException(name);
        return site = new MutableCallSite(MethodHandles.constant(Object.class, "first"));
    }

    final ByteArrayOutputStream pool = new ByteArrayOutputStream(), methods = new ByteArrayOutputStream();
    int count;

    static void shorts(OutputStream out, int... values) throws IOException {
        for (int value : values) new DataOutputStream(out).writeShort(value);
    }

    int add(int tag, int... values) throws IOException {
        pool.write(tag);
        shorts(pool, values);
        return ++count;
    }

    int text(String text) throws IOException {
        pool.write(1);
        new DataOutputStream(pool).writeUTF(text);
        return ++count;
    }

    int handle(String name, String descriptor) throws IOException {
        int method = add(10, add(7, text("OwnBootstraps")), add(12, text(name), text(descriptor)));
        pool.write(15);
        return add(6, method);
    }

    /** One instruction, padded with nops, and a return. */
    void method(String name, String result, int opcode, int constant) throws IOException {
        shorts(methods, 9, text(name), text("()" + result), 1, text("Code"), 0, 18, 2, 0, 0, 6);
        methods.write(opcode);
        shorts(methods, constant, 0);
        methods.write(result.equals("J") ? 0xad : 0xb0);
        shorts(methods, 0, 0);
    }

    Class<?> make() throws IOException {
        String object = "Ljava/lang/Object;";
        int constant = handle("constant", START + "Ljava/lang/Class;I)J");
        int link = handle("link", START + "Ljava/lang/invoke/MethodType;" + object + "J" + object + object + ")Ljava/lang/invoke/CallSite;");
        int type = add(16, text("(I[J)V")), big = add(17, 0, add(12, text("big"), text("J")));
        method("type", object, 0x13, type);
        method("handle", object, 0x13, constant);
        method("big", "J", 0x14, big);
        method("site", object, 0xba, add(18, 1, add(12, text("site"), text("()" + object))));
        method("refused", object, 0xba, add(18, 1, add(12, text("refused"), text("()" + object))));
        method("misfit", "J", 0xba, add(18, 1, add(12, text("misfit"), text("()J"))));
        int self = add(7, text("Made")), parent = add(7, text("java/lang/Object"));
        int seed = add(3, 0, 3), word = add(8, text("word")), table = text("BootstrapMethods");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        shorts(file, 0xcafe, 0xbabe, 0, 55, count + 1);
        pool.writeTo(file);
        shorts(file, 0x21, self, parent, 0, 0, 6);
        methods.writeTo(file);
        shorts(file, 1, table, 0, 20, 2, constant, 1, seed, link, 4, word, big, type, self);
        return defineClass("Made", file.toByteArray(), 0, file.size());
    }

    public static void main(String[] args) throws Exception {
        Class<?> made = new OwnBootstraps().make();
        for (String name : "type handle site site big refused refused misfit".split(" ")) {
            try {
                System.out.println(made.getMethod(name).invoke(null));
            } catch (InvocationTargetException e) {
                System.out.println(e.getCause().getClass());
            }
            if (name.equals("site")) site.setTarget(MethodHandles.constant(Object.class, "second"));
        }
    }
}
