package java.lang;

/** A boxed short. Boxing shares one object for each value from -128 to 127. */
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = SIZE / 8;
    public static final Class<Short> TYPE = Class.primitive("short");

    private static class ShortCache {
        static final Short[] cache = new Short[256];

        static {
            for (int i = 0; i < cache.length; i++) cache[i] = new Short((short) (i - 128));
        }
    }

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) throws NumberFormatException { value = parseShort(text); }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        return ShortCache.cache[value + 128];
    }

    public static Short valueOf(String text) throws NumberFormatException {
        return parseShort(text);
    }
    public static Short valueOf(String text, int radix) throws NumberFormatException {
        return parseShort(text, radix);
    }
    public static Short decode(String text) throws NumberFormatException {
        return (short) Digits.decode(text, MIN_VALUE);
    }
    public static short parseShort(String text) throws NumberFormatException {
        return parseShort(text, 10);
    }
    public static short parseShort(String text, int radix) throws NumberFormatException {
        return (short) Digits.parse(text, radix, MIN_VALUE);
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) {
        return other instanceof Short && ((Short) other).value == value;
    }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Short other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static int hashCode(short value) { return value; }
    public static String toString(short value) { return Digits.signed(value, 10); }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }
    public static long toUnsignedLong(short value) { return value & 0xffffL; }
    public static short reverseBytes(short value) {
        return (short) (value << 8 | value >> 8 & 0xff);
    }
}
