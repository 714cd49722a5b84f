package com.sun.xml.internal.ws.org.objectweb.asm;

import heaplab.EmptyClass;

/** A JDK's own copy of ASM, as far as making a class with no members. */
public class ClassWriter {
    public static final int COMPUTE_MAXS = 1, COMPUTE_FRAMES = 2;

    private byte[] bytes;

    public ClassWriter(int flags) {}

    public void visit(int version, int access, String name, String signature,
            String superclass, String[] interfaces) {
        bytes = EmptyClass.write(version, access, name, superclass, interfaces);
    }

    public void visitEnd() {}
    public byte[] toByteArray() { return bytes.clone(); }
}
