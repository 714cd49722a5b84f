package jdk.internal.org.objectweb.asm;

/** The versions and flags of a class file. */
public interface Opcodes {
    int V1_1 = 3 << 16 | 45, V1_2 = 46, V1_3 = 47, V1_4 = 48, V1_5 = 49, V1_6 = 50, V1_7 = 51, V1_8 = 52;
    int ACC_PUBLIC = 0x1, ACC_FINAL = 0x10, ACC_SUPER = 0x20, ACC_INTERFACE = 0x200;
    int ACC_ABSTRACT = 0x400;
}
