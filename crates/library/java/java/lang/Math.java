package java.lang;

import heaplab.Since;
import heaplab.Vm;
import java.util.Random;

/** Arithmetic beyond the operators. */
public final class Math {
    public static final double E = 2.718281828459045, PI = 3.141592653589793;
    @Since(19) public static final double TAU = 2 * PI;

    private static Random random;

    private Math() {}

    // The JVM computes these as fdlibm does, so that every machine gives the same bits.
    public static native double sqrt(double a);
    public static native double cbrt(double a);
    public static native double exp(double a);
    public static native double expm1(double a);
    public static native double log(double a);
    public static native double log10(double a);
    public static native double log1p(double a);
    public static native double sin(double a);
    public static native double cos(double a);
    public static native double tan(double a);
    public static native double asin(double a);
    public static native double acos(double a);
    public static native double atan(double a);
    public static native double sinh(double a);
    public static native double cosh(double a);
    public static native double tanh(double a);
    public static native double floor(double a);
    public static native double ceil(double a);
    public static native double rint(double a);
    public static native double pow(double a, double b);
    public static native double atan2(double a, double b);
    public static native double hypot(double a, double b);
    public static native double IEEEremainder(double a, double b);

    public static double random() {
        if (random == null) random = new Random();
        return random.nextDouble();
    }

    public static double toRadians(double degrees) {
        return Vm.jdk() == 8 ? degrees / 180 * PI : degrees * (PI / 180);
    }
    public static double toDegrees(double radians) {
        return Vm.jdk() == 8 ? radians * 180 / PI : radians * (180 / PI);
    }
    public static long round(double a) { return (long) (a - floor(a) >= 0.5 ? ceil(a) : floor(a)); }
    public static int round(float a) { return (int) (double) round((double) a); }
    public static int toIntExact(long a) { return (int) exact(a, (int) a == a, "integer"); }

    private static long exact(long result, boolean fits, String type) {
        if (!fits) throw new ArithmeticException(type + " overflow");
        return result;
    }

    public static int abs(int a) { return a < 0 ? -a : a; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static int floorDiv(int a, int b) {
        return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b;
    }
    public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }
    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    @Since(15) public static int absExact(int a) { return a < 0 ? negateExact(a) : a; }
    public static int incrementExact(int a) { return addExact(a, 1); }
    public static int decrementExact(int a) { return subtractExact(a, 1); }
    public static int negateExact(int a) { return subtractExact(0, a); }
    @Since(18) public static int ceilDiv(int a, int b) {
        return a % b == 0 ? a / b : floorDiv(a, b) + 1;
    }

    public static long abs(long a) { return a < 0 ? -a : a; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static long floorDiv(long a, long b) {
        return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b;
    }
    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    public static long addExact(long a, long b) { return exact(a + b, b < 0 == a + b < a, "long"); }
    public static long subtractExact(long a, long b) {
        return exact(a - b, b > 0 == a - b < a, "long");
    }
    public static long multiplyExact(long a, long b) {
        return exact(a * b, b == -1 ? a != Long.MIN_VALUE : b == 0 || a * b / b == a, "long");
    }
    @Since(15) public static long absExact(long a) { return a < 0 ? negateExact(a) : a; }
    public static long incrementExact(long a) { return addExact(a, 1L); }
    public static long decrementExact(long a) { return subtractExact(a, 1L); }
    public static long negateExact(long a) { return subtractExact(0L, a); }
    @Since(18) public static long ceilDiv(long a, long b) {
        return a % b == 0 ? a / b : floorDiv(a, b) + 1;
    }
    @Since(18) public static long ceilDiv(long a, int b) { return ceilDiv(a, (long) b); }
    @Since(9) public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
    @Since(9) public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    @Since(9) public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }

    public static float abs(float a) { return a > 0 ? a : 0 - a; }
    public static float max(float a, float b) { return Float.compare(a, b) > 0 ? a : b; }
    public static float min(float a, float b) { return -max(-a, -b); }
    public static float signum(float a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static float copySign(float a, float sign) {
        return Float.floatToRawIntBits(sign) < 0 ? -abs(a) : abs(a);
    }
    public static float nextDown(float a) { return -nextUp(-a); }

    public static float nextUp(float a) {
        if (!(a < Float.POSITIVE_INFINITY)) return a;
        return Float.intBitsToFloat(Float.floatToRawIntBits(a + 0) + (a < 0 ? -1 : 1));
    }

    public static float ulp(float a) {
        float size = abs(a);
        if (size == Float.MAX_VALUE) return size - nextDown(size);
        return Float.isFinite(a) ? nextUp(size) - size : size;
    }

    public static double abs(double a) { return a > 0 ? a : 0 - a; }
    public static double max(double a, double b) { return Double.compare(a, b) > 0 ? a : b; }
    public static double min(double a, double b) { return -max(-a, -b); }
    public static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static double copySign(double a, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(a) : abs(a);
    }
    public static double nextDown(double a) { return -nextUp(-a); }

    public static double nextUp(double a) {
        if (!(a < Double.POSITIVE_INFINITY)) return a;
        return Double.longBitsToDouble(Double.doubleToRawLongBits(a + 0) + (a < 0 ? -1 : 1));
    }

    public static double ulp(double a) {
        double size = abs(a);
        if (size == Double.MAX_VALUE) return size - nextDown(size);
        return Double.isFinite(a) ? nextUp(size) - size : size;
    }

    @Since(21) public static int clamp(long a, int min, int max) {
        return (int) clamp(a, (long) min, (long) max);
    }
    @Since(21) public static float clamp(float a, float min, float max) {
        return (float) clamp((double) a, min, max);
    }

    @Since(21) public static long clamp(long a, long min, long max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return min(max(a, min), max);
    }

    @Since(21) public static double clamp(double a, double min, double max) {
        if (!(min <= max)) throw new IllegalArgumentException(min + " > " + max);
        return min(max(a, min), max);
    }
}
