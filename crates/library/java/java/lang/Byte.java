package java.lang;

/** A boxed byte. Boxing shares one object for each value from -128 to 127. */
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = SIZE / 8;
    public static final Class<Byte> TYPE = Class.primitive("byte");

    private static class ByteCache {
        static final Byte[] cache = new Byte[256];

        static {
            for (int i = 0; i < cache.length; i++) cache[i] = new Byte((byte) (i - 128));
        }
    }

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) throws NumberFormatException { value = parseByte(text); }

    public static Byte valueOf(byte value) {
        return ByteCache.cache[value + 128];
    }

    public static Byte valueOf(String text) throws NumberFormatException { return parseByte(text); }
    public static Byte valueOf(String text, int radix) throws NumberFormatException {
        return parseByte(text, radix);
    }
    public static Byte decode(String text) throws NumberFormatException {
        return (byte) Digits.decode(text, MIN_VALUE);
    }
    public static byte parseByte(String text) throws NumberFormatException {
        return parseByte(text, 10);
    }
    public static byte parseByte(String text, int radix) throws NumberFormatException {
        return (byte) Digits.parse(text, radix, MIN_VALUE);
    }

    public byte byteValue() { return value; }
    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) {
        return other instanceof Byte && ((Byte) other).value == value;
    }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Byte other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static int hashCode(byte value) { return value; }
    public static String toString(byte value) { return Digits.signed(value, 10); }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
    public static long toUnsignedLong(byte value) { return value & 0xffL; }
}
