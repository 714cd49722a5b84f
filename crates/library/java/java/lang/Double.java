package java.lang;

/** A boxed double. There is no cache, so each boxing makes a new object. */
public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1 / 0.0, NEGATIVE_INFINITY = -1 / 0.0;
    public static final double NaN = 0 / 0.0, MAX_VALUE = 1.7976931348623157e308;
    public static final double MIN_NORMAL = 2.2250738585072014e-308, MIN_VALUE = 4.9e-324;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = 1 - MAX_EXPONENT;
    public static final int SIZE = 64, BYTES = SIZE / 8;
    public static final Class<Double> TYPE = Class.primitive("double");

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) throws NumberFormatException { value = parseDouble(text); }

    /** These two keep the bits and change the type. */
    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);
    /** The fewest digits that tell this value from its neighbours, in Java's notation. */
    public static native String toString(double value);
    /** The value nearest to a Java literal, which may have a sign and spaces around it. */
    public static native double parseDouble(String text) throws NumberFormatException;

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) throws NumberFormatException {
        return new Double(text);
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public boolean equals(Object other) {
        return other instanceof Double && compareTo((Double) other) == 0;
    }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return Math.abs(value) > MAX_VALUE; }
    public static boolean isFinite(double value) { return Math.abs(value) <= MAX_VALUE; }
    public static long doubleToLongBits(double value) {
        return isNaN(value) ? 0x7ff8L << 48 : doubleToRawLongBits(value);
    }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }

    /** A total order, in which -0.0 comes before 0.0, and NaN comes last. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }
}
