package java.lang.reflect;

/** The bits of a class file's access flags. */
public class Modifier {
    public static final int PUBLIC = 0x1, PRIVATE = 0x2, PROTECTED = 0x4, STATIC = 0x8,
            FINAL = 0x10, SYNCHRONIZED = 0x20, VOLATILE = 0x40, TRANSIENT = 0x80, NATIVE = 0x100,
            INTERFACE = 0x200, ABSTRACT = 0x400, STRICT = 0x800;

    public static boolean isPublic(int modifiers) { return (modifiers & PUBLIC) != 0; }
    public static boolean isPrivate(int modifiers) { return (modifiers & PRIVATE) != 0; }
    public static boolean isProtected(int modifiers) { return (modifiers & PROTECTED) != 0; }
    public static boolean isStatic(int modifiers) { return (modifiers & STATIC) != 0; }
    public static boolean isFinal(int modifiers) { return (modifiers & FINAL) != 0; }
    public static boolean isSynchronized(int modifiers) { return (modifiers & SYNCHRONIZED) != 0; }
    public static boolean isVolatile(int modifiers) { return (modifiers & VOLATILE) != 0; }
    public static boolean isTransient(int modifiers) { return (modifiers & TRANSIENT) != 0; }
    public static boolean isNative(int modifiers) { return (modifiers & NATIVE) != 0; }
    public static boolean isInterface(int modifiers) { return (modifiers & INTERFACE) != 0; }
    public static boolean isAbstract(int modifiers) { return (modifiers & ABSTRACT) != 0; }
    public static boolean isStrict(int modifiers) { return (modifiers & STRICT) != 0; }
    public static int classModifiers() {
        return PUBLIC | PROTECTED | PRIVATE | ABSTRACT | STATIC | FINAL | STRICT;
    }
    public static int methodModifiers() { return 0xfff & ~(VOLATILE | TRANSIENT | INTERFACE); }
    public static String toString(int modifiers) { return prefix(modifiers).trim(); }

    static String prefix(int modifiers) {
        String text = "";
        if (isPublic(modifiers)) text += "public ";
        if (isProtected(modifiers)) text += "protected ";
        if (isPrivate(modifiers)) text += "private ";
        if (isAbstract(modifiers)) text += "abstract ";
        if (isStatic(modifiers)) text += "static ";
        if (isFinal(modifiers)) text += "final ";
        if (isTransient(modifiers)) text += "transient ";
        if (isVolatile(modifiers)) text += "volatile ";
        if (isSynchronized(modifiers)) text += "synchronized ";
        if (isNative(modifiers)) text += "native ";
        if (isStrict(modifiers)) text += "strictfp ";
        if (isInterface(modifiers)) text += "interface ";
        return text;
    }
}
