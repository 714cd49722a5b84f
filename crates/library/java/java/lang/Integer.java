package java.lang;

import heaplab.Since;
import heaplab.Vm;

/**
 * A boxed int. Boxing shares one object for each value from -128 to 127, or higher if a flag says
 * so.
 */
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32, BYTES = SIZE / 8;
    public static final Class<Integer> TYPE = Class.primitive("int");

    private static class IntegerCache {
        static final int high = highest();
        static final Integer[] cache = new Integer[128 + high + 1];

        static {
            for (int i = 0; i < cache.length; i++) cache[i] = new Integer(i - 128);
        }

        private static int highest() {
            int high = 127;
            for (String flag : Vm.flags()) {
                if (flag.startsWith("-XX:AutoBoxCacheMax=")
                        || flag.startsWith("-Djava.lang.Integer.IntegerCache.high=")) {
                    high = Math.max(127, parseInt(flag.substring(flag.indexOf('=') + 1)));
                }
            }
            return high;
        }
    }

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) throws NumberFormatException { value = parseInt(text); }

    public static Integer valueOf(int value) {
        if (value < -128 || value > IntegerCache.high) return new Integer(value);
        return IntegerCache.cache[value + 128];
    }

    public static Integer valueOf(String text) throws NumberFormatException {
        return parseInt(text);
    }
    public static Integer valueOf(String text, int radix) throws NumberFormatException {
        return parseInt(text, radix);
    }
    public static Integer decode(String text) throws NumberFormatException {
        return (int) Digits.decode(text, MIN_VALUE);
    }
    public static int parseInt(String text) throws NumberFormatException {
        return parseInt(text, 10);
    }
    public static int parseInt(String text, int radix) throws NumberFormatException {
        return (int) Digits.parse(text, radix, MIN_VALUE);
    }
    @Since(9) public static int parseInt(CharSequence text, int begin, int end, int radix)
            throws NumberFormatException {
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static int hashCode(int value) { return value; }
    public static String toString(int value) { return Digits.signed(value, 10); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static String toString(int value, int radix) { return Digits.signed(value, radix); }
    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }
    public static String toUnsignedString(int value, int radix) {
        return Digits.unsigned(toUnsignedLong(value), radix);
    }
    public static String toHexString(int value) { return toUnsignedString(value, 16); }
    public static String toOctalString(int value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(int a, int b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }
    public static int remainderUnsigned(int a, int b) { return a - divideUnsigned(a, b) * b; }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static int signum(int value) { return compare(value, 0); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int highestOneBit(int value) {
        return value & MIN_VALUE >>> numberOfLeadingZeros(value);
    }
    public static int numberOfTrailingZeros(int value) { return bitCount(lowestOneBit(value) - 1); }
    public static int rotateLeft(int value, int by) { return value << by | value >>> -by; }
    public static int rotateRight(int value, int by) { return rotateLeft(value, -by); }
    public static Integer getInteger(String property) { return getInteger(property, null); }
    public static Integer getInteger(String property, int otherwise) {
        return getInteger(property, valueOf(otherwise));
    }

    public static Integer getInteger(String property, Integer otherwise) {
        String text = System.getProperty(property);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }
    public static int parseUnsignedInt(String text, int radix) {
        long value = Long.parseLong(text, radix);
        if (text.startsWith("-")) {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text
                    + ".");
        }
        if (value >>> 32 == 0) return (int) value;
        throw new NumberFormatException("String value " + text + " exceeds range of unsigned int.");
    }
    public static int divideUnsigned(int a, int b) {
        return (int) (toUnsignedLong(a) / toUnsignedLong(b));
    }
    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32;
    }
    public static int reverse(int value) { return (int) (Long.reverse(value) >>> 32); }
    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >>> 32); }
}
