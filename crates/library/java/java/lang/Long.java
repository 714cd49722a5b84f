package java.lang;

import heaplab.Since;

/** A boxed long. Boxing shares one object for each value from -128 to 127. */
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 1L << 63, MAX_VALUE = ~MIN_VALUE;
    public static final int SIZE = 64, BYTES = SIZE / 8;
    public static final Class<Long> TYPE = Class.primitive("long");

    private static class LongCache {
        static final Long[] cache = new Long[256];

        static {
            for (int i = 0; i < cache.length; i++) cache[i] = new Long(i - 128);
        }
    }

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) throws NumberFormatException { value = parseLong(text); }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        return LongCache.cache[(int) value + 128];
    }

    public static Long valueOf(String text) throws NumberFormatException { return parseLong(text); }
    public static Long valueOf(String text, int radix) throws NumberFormatException {
        return parseLong(text, radix);
    }
    public static Long decode(String text) throws NumberFormatException {
        return Digits.decode(text, MIN_VALUE);
    }
    public static long parseLong(String text) throws NumberFormatException {
        return parseLong(text, 10);
    }
    public static long parseLong(String text, int radix) throws NumberFormatException {
        return Digits.parse(text, radix, MIN_VALUE);
    }
    @Since(9) public static long parseLong(CharSequence text, int begin, int end, int radix)
            throws NumberFormatException {
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static String toString(long value) { return Digits.signed(value, 10); }
    public static String toString(long value, int radix) { return Digits.signed(value, radix); }
    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
    public static String toUnsignedString(long value, int radix) {
        return Digits.unsigned(value, radix);
    }
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(long a, long b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }
    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static int signum(long value) { return compare(value, 0); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static long highestOneBit(long value) {
        return value & MIN_VALUE >>> numberOfLeadingZeros(value);
    }
    public static int numberOfTrailingZeros(long value) {
        return bitCount(lowestOneBit(value) - 1);
    }
    public static long rotateLeft(long value, int by) { return value << by | value >>> -by; }
    public static long rotateRight(long value, int by) { return rotateLeft(value, -by); }
    public static Long getLong(String property) { return getLong(property, null); }
    public static Long getLong(String property, long otherwise) {
        return getLong(property, valueOf(otherwise));
    }

    public static Long getLong(String property, Long otherwise) {
        String text = System.getProperty(property);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public static long divideUnsigned(long a, long b) {
        if (b < 0) return compareUnsigned(a, b) < 0 ? 0 : 1;
        long even = (a >>> 1) / b << 1;
        return compareUnsigned(a - even * b, b) < 0 ? even : even + 1;
    }

    public static int bitCount(long value) {
        int count = 0;
        for (; value != 0; value &= value - 1) count++;
        return count;
    }

    public static int numberOfLeadingZeros(long value) {
        int count = SIZE;
        for (; value != 0; value >>>= 1) count--;
        return count;
    }

    public static long reverse(long value) { return reverse(value, 1); }
    public static long reverseBytes(long value) { return reverse(value, 8); }

    private static long reverse(long value, int width) {
        long result = 0;
        for (int done = 0; done < SIZE; done += width) {
            result = result << width | value >>> done & (1 << width) - 1;
        }
        return result;
    }
}
