package java.lang.reflect;

import heaplab.*;
import java.util.Vector;

/** A field of a class. The JVM makes these objects and fills their fields. */
public final class Field extends AccessibleObject implements Member {
    private static final int SYNTHETIC = 0x1000, ENUM = 0x4000;

    private Class<?> clazz, type;
    private String name, signature;
    /** The slot is its place among the fields of the class file. */
    private int slot, modifiers;

    private Field() {}

    /** These two initialize the class if the field is static. Values are boxed exactly. */
    private native Object load(Object target);
    private native void store(Object target, Object value);

    public Class<?> getDeclaringClass() { return clazz; }
    public String getName() { return name; }
    public int getModifiers() { return modifiers; }
    public Class<?> getType() { return type; }
    public Type getGenericType() {
        return signature == null ? type : new Signatures(clazz, signature).types()[0];
    }
    public boolean isSynthetic() { return (modifiers & SYNTHETIC) != 0; }
    public boolean isEnumConstant() { return (modifiers & ENUM) != 0; }
    public boolean equals(Object other) {
        return other instanceof Field && ((Field) other).clazz == clazz
                && ((Field) other).name.equals(name);
    }
    public int hashCode() { return clazz.getName().hashCode() ^ name.hashCode(); }
    public String toString() { return describe(modifiers, type); }
    public String toGenericString() { return describe(modifiers, getGenericType()); }

    private String describe(int shown, Type as) {
        return Modifier.prefix(shown) + as.getTypeName() + " " + clazz.getName() + "." + name;
    }

    private String refusal(String verb, String preposition, String value) {
        return "Can not " + verb + Modifier.prefix(modifiers & (Modifier.STATIC | Modifier.FINAL))
                + type.getName() + " field " + clazz.getName() + "." + name + preposition + value;
    }

    private void check(Class<?> caller, Object target, boolean isRead)
            throws IllegalAccessException {
        boolean isStatic = Modifier.isStatic(modifiers);
        if (!isStatic && target == null) throw new NullPointerException();
        Members.checkAccess(caller, this, target);
        if (isStatic || clazz.isInstance(target)) return;
        String found = target.getClass().getName();
        throw new IllegalArgumentException(isRead && Vm.jdk() >= 21
                ? refusal("get ", " on ", found) : refusal("set ", " to ", found));
    }

    /** A loader's list keeps its classes from being unloaded, so a program gets only a copy. */
    private boolean holdsClasses() { return clazz == ClassLoader.class && name.equals("classes"); }

    private Object read(Class<?> caller, Object target, Class<?> as) throws IllegalAccessException {
        check(caller, target, true);
        Object value = holdsClasses() ? ((Vector<?>) load(target)).clone() : load(target);
        if (as.isPrimitive() && !(type.isPrimitive() && Members.fits(value, as))) {
            throw new IllegalArgumentException("Attempt to get " + type.getName() + " field \""
                    + clazz.getName() + "." + name + "\" with illegal data type conversion to "
                    + as);
        }
        return Members.convert(value, as);
    }

    private void write(Class<?> caller, Object target, Object value, Class<?> as)
            throws IllegalAccessException {
        check(caller, target, false);
        boolean isFixed = Modifier.isFinal(modifiers) && (Modifier.isStatic(modifiers)
                || clazz.isRecord() || !isAccessible() && caller.getClassLoader() != null)
                || holdsClasses();
        if (!isFixed && Members.fits(value, type) && (type.isPrimitive() || !as.isPrimitive())) {
            store(target, Members.convert(value, type));
            return;
        }
        String message = refusal("set ", " to ", as.isPrimitive() ? "(" + as + ")" + value
                : value == null ? "null value" : value.getClass().getName());
        if (isFixed) throw new IllegalAccessException(message);
        throw new IllegalArgumentException(message);
    }

    public Object get(Object target) throws IllegalAccessException {
        return read(Vm.caller(), target, Object.class);
    }
    public void set(Object target, Object value) throws IllegalAccessException {
        write(Vm.caller(), target, value, Object.class);
    }
    public boolean getBoolean(Object target) throws IllegalAccessException {
        return (Boolean) read(Vm.caller(), target, boolean.class);
    }
    public byte getByte(Object target) throws IllegalAccessException {
        return (Byte) read(Vm.caller(), target, byte.class);
    }
    public char getChar(Object target) throws IllegalAccessException {
        return (Character) read(Vm.caller(), target, char.class);
    }
    public short getShort(Object target) throws IllegalAccessException {
        return (Short) read(Vm.caller(), target, short.class);
    }
    public int getInt(Object target) throws IllegalAccessException {
        return (Integer) read(Vm.caller(), target, int.class);
    }
    public long getLong(Object target) throws IllegalAccessException {
        return (Long) read(Vm.caller(), target, long.class);
    }
    public float getFloat(Object target) throws IllegalAccessException {
        return (Float) read(Vm.caller(), target, float.class);
    }
    public double getDouble(Object target) throws IllegalAccessException {
        return (Double) read(Vm.caller(), target, double.class);
    }
    public void setBoolean(Object target, boolean value) throws IllegalAccessException {
        write(Vm.caller(), target, value, boolean.class);
    }
    public void setByte(Object target, byte value) throws IllegalAccessException {
        write(Vm.caller(), target, value, byte.class);
    }
    public void setChar(Object target, char value) throws IllegalAccessException {
        write(Vm.caller(), target, value, char.class);
    }
    public void setShort(Object target, short value) throws IllegalAccessException {
        write(Vm.caller(), target, value, short.class);
    }
    public void setInt(Object target, int value) throws IllegalAccessException {
        write(Vm.caller(), target, value, int.class);
    }
    public void setLong(Object target, long value) throws IllegalAccessException {
        write(Vm.caller(), target, value, long.class);
    }
    public void setFloat(Object target, float value) throws IllegalAccessException {
        write(Vm.caller(), target, value, float.class);
    }
    public void setDouble(Object target, double value) throws IllegalAccessException {
        write(Vm.caller(), target, value, double.class);
    }
}
