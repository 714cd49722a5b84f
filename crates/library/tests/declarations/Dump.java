import java.io.*;
import java.nio.file.*;

/** Prints the class file of each name in a list that this JDK has, each after its length. */
public class Dump {
    public static void main(String[] arguments) throws IOException {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        for (String name : Files.readAllLines(Paths.get(arguments[0]))) dump(name, out);
        out.flush();
    }

    static final java.util.Set<String> done = new java.util.HashSet<>();

    /** Supertypes are printed too. */
    static void dump(String name, DataOutputStream out) throws IOException {
        InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class");
        if (in == null || !done.add(name.replace('.', '/'))) return;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count; (count = in.read(buffer)) > 0; ) bytes.write(buffer, 0, count);
        out.writeInt(bytes.size());
        bytes.writeTo(out);
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, Dump.class.getClassLoader());
            if (type.getSuperclass() != null) dump(type.getSuperclass().getName(), out);
            for (Class<?> parent : type.getInterfaces()) dump(parent.getName(), out);
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
