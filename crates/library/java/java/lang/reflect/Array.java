package java.lang.reflect;

import heaplab.Members;
import java.util.Arrays;

/** Arrays whose type is known only at run time. */
public final class Array {
    private Array() {}

    /** A zeroed array. */
    public static native Object newInstance(Class<?> element, int length);
    /**
     * These three throw IllegalArgumentException for what is not an array. Elements are boxed
     * exactly.
     */
    public static native int getLength(Object array);
    public static native Object get(Object array, int index);
    private static native void store(Object array, int index, Object value);

    public static Object newInstance(Class<?> element, int... lengths) {
        if (lengths.length == 0) throw new IllegalArgumentException("Wrong number of dimensions");
        if (lengths.length == 1) return newInstance(element, lengths[0]);
        int[] inner = Arrays.copyOfRange(lengths, 1, lengths.length);
        Object[] rows = (Object[]) newInstance(newInstance(element, new int[inner.length])
                .getClass(), lengths[0]);
        for (int i = 0; i < rows.length; i++) rows[i] = newInstance(element, inner);
        return rows;
    }

    public static void set(Object array, int index, Object value) {
        if (!array.getClass().isArray()) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        store(array, index, Members.convert(value, array.getClass().getComponentType()));
    }

    public static boolean getBoolean(Object array, int index) {
        return (Boolean) Members.convert(get(array, index), boolean.class);
    }
    public static byte getByte(Object array, int index) {
        return (Byte) Members.convert(get(array, index), byte.class);
    }
    public static char getChar(Object array, int index) {
        return (Character) Members.convert(get(array, index), char.class);
    }
    public static short getShort(Object array, int index) {
        return (Short) Members.convert(get(array, index), short.class);
    }
    public static int getInt(Object array, int index) {
        return (Integer) Members.convert(get(array, index), int.class);
    }
    public static long getLong(Object array, int index) {
        return (Long) Members.convert(get(array, index), long.class);
    }
    public static float getFloat(Object array, int index) {
        return (Float) Members.convert(get(array, index), float.class);
    }
    public static double getDouble(Object array, int index) {
        return (Double) Members.convert(get(array, index), double.class);
    }
    public static void setBoolean(Object array, int index, boolean value) {
        set(array, index, value);
    }
    public static void setByte(Object array, int index, byte value) { set(array, index, value); }
    public static void setChar(Object array, int index, char value) { set(array, index, value); }
    public static void setShort(Object array, int index, short value) { set(array, index, value); }
    public static void setInt(Object array, int index, int value) { set(array, index, value); }
    public static void setLong(Object array, int index, long value) { set(array, index, value); }
    public static void setFloat(Object array, int index, float value) { set(array, index, value); }
    public static void setDouble(Object array, int index, double value) {
        set(array, index, value);
    }
}
