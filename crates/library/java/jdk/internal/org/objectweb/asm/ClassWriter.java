package jdk.internal.org.objectweb.asm;

import heaplab.EmptyClass;

/** As much of JDK 8's copy of ASM as demos use to fill Metaspace: it writes an empty class. */
public class ClassWriter {
    public static final int COMPUTE_MAXS = 1, COMPUTE_FRAMES = 2;

    private byte[] bytes;

    public ClassWriter(int flags) {}

    public final void visit(int version, int access, String name, String signature,
            String superName, String[] interfaces) {
        bytes = EmptyClass.write(version, access, name, superName, interfaces);
    }
    public final void visitEnd() {}
    public byte[] toByteArray() { return bytes.clone(); }
}
