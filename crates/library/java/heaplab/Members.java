package heaplab;

import java.lang.reflect.*;
import java.util.Arrays;
import java.util.List;

/** The rules of access and of argument passing, which reflection and method handles share. */
public final class Members {
    /** From BYTE on, each widens to all that follow it. A char widens as a short does. */
    private static final List<Class<?>> PRIMITIVES = Arrays.<Class<?>>asList(void.class,
            boolean.class, char.class, byte.class, short.class, int.class, long.class, float.class,
            double.class);
    private static final List<Class<?>> BOXES = Arrays.<Class<?>>asList(Void.class, Boolean.class,
            Character.class, Byte.class, Short.class, Integer.class, Long.class, Float.class,
            Double.class);
    private static final int CHAR = 2, BYTE = 3, INT = 5;

    private Members() {}

    public static Class<?> box(Class<?> type) {
        return type.isPrimitive() ? BOXES.get(PRIMITIVES.indexOf(type)) : type;
    }

    public static Class<?> unbox(Class<?> type) {
        return BOXES.contains(type) ? PRIMITIVES.get(BOXES.indexOf(type)) : type;
    }

    /** The primitive type of this keyword, or null. */
    public static Class<?> primitive(String keyword) {
        for (Class<?> type : PRIMITIVES) if (type.getName().equals(keyword)) return type;
        return null;
    }

    /** Boxes the bits that a slot holds for a primitive type. Void gives null. */
    public static Object box(long bits, Class<?> type) {
        if (type == int.class) return (int) bits;
        if (type == long.class) return bits;
        if (type == boolean.class) return (bits & 1) != 0;
        if (type == char.class) return (char) bits;
        if (type == byte.class) return (byte) bits;
        if (type == short.class) return (short) bits;
        if (type == float.class) return Float.intBitsToFloat((int) bits);
        return type == double.class ? (Object) Double.longBitsToDouble(bits) : null;
    }

    /** Whether a variable of this type can take the value, after unboxing and widening. */
    public static boolean fits(Object value, Class<?> type) {
        if (!type.isPrimitive()) return value == null || type.isInstance(value);
        int from = value == null ? -1 : BOXES.indexOf(value.getClass()),
                to = PRIMITIVES.indexOf(type);
        return from == to || from >= BYTE && to > from || from == CHAR && to >= INT;
    }

    /** The value in the very box of this type. */
    public static Object convert(Object value, Class<?> type) {
        if (!fits(value, type)) throw new IllegalArgumentException("argument type mismatch");
        if (!type.isPrimitive() || value.getClass() == box(type)) return value;
        Number number = value instanceof Character ? (Number) (int) (Character) value
                : (Number) value;
        if (type == short.class) return number.shortValue();
        if (type == int.class) return number.intValue();
        if (type == long.class) return number.longValue();
        if (type == float.class) return number.floatValue();
        return number.doubleValue();
    }

    public static boolean canAccess(Class<?> caller, Member member) {
        Class<?> owner = member.getDeclaringClass();
        int modifiers = member.getModifiers();
        if (caller == owner || caller.getClassLoader() == null) return true;
        if (Modifier.isPrivate(modifiers)) return Vm.jdk() > 8 && caller.isNestmateOf(owner);
        if (isSamePackage(caller, owner)) return true;
        if ((owner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) return false;
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers)
                && owner.isAssignableFrom(caller);
    }

    /** The target is null for a static member or a constructor. */
    public static boolean canAccess(Class<?> caller, Member member, Object target) {
        if (!canAccess(caller, member)) return false;
        int modifiers = member.getModifiers();
        // A subclass in another package reaches a protected member only in objects of its own kind.
        return !Modifier.isProtected(modifiers) || Modifier.isStatic(modifiers)
                || caller.getClassLoader() == null || caller.isInstance(target)
                || isSamePackage(caller, member.getDeclaringClass());
    }

    /** A package at run time is a name and a loader. */
    private static boolean isSamePackage(Class<?> one, Class<?> other) {
        return one.getClassLoader() == other.getClassLoader()
                && one.getPackageName().equals(other.getPackageName());
    }

    public static void checkAccess(Class<?> caller, Member member, Object target)
            throws IllegalAccessException {
        if (((AccessibleObject) member).isAccessible() || canAccess(caller, member, target)) return;
        Class<?> owner = member.getDeclaringClass();
        boolean isOld = Vm.jdk() == 8;
        throw new IllegalAccessException((isOld ? "Class " : "class ") + caller.getName()
                + (isOld ? " can not" : " cannot") + " access a member of class " + owner.getName()
                + (isOld || owner.getClassLoader() != null ? "" : " (in " + owner.getModule() + ")")
                + " with modifiers \"" + Modifier.toString(member.getModifiers()) + "\"");
    }
}
