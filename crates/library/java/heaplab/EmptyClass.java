package heaplab;

import java.io.*;
import java.util.*;

/** Writes the class file of a class that has no members. */
public final class EmptyClass {
    private EmptyClass() {}

    public static byte[] write(int version, int access, String name, String superName,
            String[] interfaces) {
        List<String> classes = new ArrayList<>(Arrays.asList(name, superName));
        if (interfaces != null) Collections.addAll(classes, interfaces);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0xCAFEBABE);
            out.writeInt(version);
            // Each class takes two constants: its name, and then the class itself.
            out.writeShort(2 * classes.size() + 1);
            for (int i = 0; i < classes.size(); i++) {
                out.writeByte(1);
                out.writeUTF(classes.get(i));
                out.writeByte(7);
                out.writeShort(2 * i + 1);
            }
            out.writeShort(access);
            out.writeShort(2);
            out.writeShort(4);
            out.writeShort(classes.size() - 2);
            for (int i = 2; i < classes.size(); i++) out.writeShort(2 * i + 2);
            out.write(new byte[6]); // No fields, methods or attributes.
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
        return bytes.toByteArray();
    }
}
