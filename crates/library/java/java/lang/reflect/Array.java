package java.lang.reflect;

import heaplab.Members;
import heaplab.Vm;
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
        getLength(array);
        Class<?> element = array.getClass().getComponentType();
        if (element.isPrimitive() && value == null) throw new IllegalArgumentException();
        if (!element.isPrimitive() && !Members.fits(value, element)) {
            throw new IllegalArgumentException("array element type mismatch");
        }
        store(array, index, Members.convert(value, element));
    }

    private static Object ofPrimitives(Object array) {
        if (!(array instanceof Object[])) return array;
        throw new IllegalArgumentException("Argument is not an array"
                + (Vm.jdk() == 8 ? "" : " of primitive type"));
    }

    private static Object getAs(Object array, int index, Class<?> type) {
        return Members.convert(get(ofPrimitives(array), index), type);
    }

    private static void setAs(Object array, int index, Object value) {
        set(ofPrimitives(array), index, value);
    }

    public static boolean getBoolean(Object array, int index) {
        return (Boolean) getAs(array, index, boolean.class);
    }
    public static byte getByte(Object array, int index) {
        return (Byte) getAs(array, index, byte.class);
    }
    public static char getChar(Object array, int index) {
        return (Character) getAs(array, index, char.class);
    }
    public static short getShort(Object array, int index) {
        return (Short) getAs(array, index, short.class);
    }
    public static int getInt(Object array, int index) {
        return (Integer) getAs(array, index, int.class);
    }
    public static long getLong(Object array, int index) {
        return (Long) getAs(array, index, long.class);
    }
    public static float getFloat(Object array, int index) {
        return (Float) getAs(array, index, float.class);
    }
    public static double getDouble(Object array, int index) {
        return (Double) getAs(array, index, double.class);
    }
    public static void setBoolean(Object array, int index, boolean value) {
        setAs(array, index, value);
    }
    public static void setByte(Object array, int index, byte value) { setAs(array, index, value); }
    public static void setChar(Object array, int index, char value) { setAs(array, index, value); }
    public static void setShort(Object array, int index, short value) {
        setAs(array, index, value);
    }
    public static void setInt(Object array, int index, int value) { setAs(array, index, value); }
    public static void setLong(Object array, int index, long value) { setAs(array, index, value); }
    public static void setFloat(Object array, int index, float value) {
        setAs(array, index, value);
    }
    public static void setDouble(Object array, int index, double value) {
        setAs(array, index, value);
    }
}
