package heaplab;

import java.io.*;

/** Writes the class file of a class with no members, which is all that Metaspace demos need. */
public final class EmptyClass {
    private EmptyClass() {}

    public static byte[] write(int version, int access, String name, String superclass,
            String[] interfaces) {
        int count = interfaces == null ? 0 : interfaces.length;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0xCAFEBABE);
            out.writeInt(version);
            // Each class takes two constants: its name, and the entry that points to that.
            out.writeShort(1 + 2 * (2 + count));
            for (int i = 0; i < 2 + count; i++) {
                out.writeByte(1);
                out.writeUTF(i == 0 ? name : i == 1 ? superclass : interfaces[i - 2]);
                out.writeByte(7);
                out.writeShort(2 * i + 1);
            }
            for (int item : new int[] {access, 2, 4, count}) out.writeShort(item);
            for (int i = 0; i < count; i++) out.writeShort(6 + 2 * i);
            out.write(new byte[6]);
        } catch (IOException e) {
            throw new InternalError(e);
        }
        return bytes.toByteArray();
    }
}
