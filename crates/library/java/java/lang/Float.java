package java.lang;

/** A boxed float. There is no cache, so each boxing makes a new object. */
public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1 / 0.0f, NEGATIVE_INFINITY = -1 / 0.0f;
    public static final float NaN = 0 / 0.0f, MAX_VALUE = 3.4028235e38f;
    public static final float MIN_NORMAL = 1.17549435e-38f, MIN_VALUE = 1.4e-45f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = 1 - MAX_EXPONENT;
    public static final int SIZE = 32, BYTES = SIZE / 8;
    public static final Class<Float> TYPE = Class.primitive("float");

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this((float) value); }
    public Float(String text) throws NumberFormatException { value = parseFloat(text); }

    /** These two keep the bits and change the type. */
    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);
    /** The fewest digits that tell this value from its neighbours, in Java's notation. */
    public static native String toString(float value);
    /** The value nearest to a Java literal, which may have a sign and spaces around it. */
    public static native float parseFloat(String text) throws NumberFormatException;

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) throws NumberFormatException {
        return new Float(text);
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public boolean equals(Object other) {
        return other instanceof Float && compareTo((Float) other) == 0;
    }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Float other) { return compare(value, other.value); }
    public String toString() { return toString(value); }

    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return Math.abs(value) > MAX_VALUE; }
    public static boolean isFinite(float value) { return Math.abs(value) <= MAX_VALUE; }
    public static int floatToIntBits(float value) {
        return isNaN(value) ? 0x7fc00000 : floatToRawIntBits(value);
    }
    public static int hashCode(float value) { return Integer.hashCode(floatToIntBits(value)); }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }

    /** A total order, in which -0.0 comes before 0.0, and NaN comes last. */
    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }
}
