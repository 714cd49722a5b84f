// jdk: 8
public class FloatingText {
    public static void main(String[] args) {
        String[] texts = {"1", " -1.5e3d ", "+.5f", "5.", "1e400", "1e-400", "-0", "NaN", "-Infinity",
            "0.001", "0.0001", "1234567", "12345678", "0x1.8p3", "0X.1P-1f", "0x1p-1074", "0x1p-1075",
            "0x1.0000000000000001p-1075", "0x1.000001p0", "0x1.000003p0", "0x1p99999999999",
            "0x1.00000000000008p0", "0x1.fffffffffffff8p1023", "1.00000017881393421514957253748434595763",
            "", " ", ".", "1e", "1.2.3", "nan", "inf", "NaNd", "--1", "1_0", "0x1", "0xp1", "1ff", "abc"};
        for (String text : texts) {
            try {
                System.out.println(Double.parseDouble(text) + " " + Float.parseFloat(text));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(Float.MIN_VALUE + " " + Double.MAX_VALUE + " " + (0.1 + 0.2));
        for (long n = Integer.MAX_VALUE; n > 0; n *= 99) System.out.println((float) n + " " + (double) n);
        System.out.println(Long.toHexString(Double.doubleToRawLongBits(-2.5)));
        System.out.println(Float.intBitsToFloat(0xc0200000) + " " + Float.floatToRawIntBits(-2.5f));
        for (double x : new double[] {0.5, -2.5, 10, -0.0, Double.NaN, Double.POSITIVE_INFINITY}) {
            double[] results = {Math.sqrt(x), Math.cbrt(x), Math.exp(x), Math.expm1(x), Math.log(x),
                Math.log10(x), Math.log1p(x), Math.sin(x), Math.cos(x), Math.tan(x), Math.asin(x),
                Math.acos(x), Math.atan(x), Math.sinh(x), Math.cosh(x), Math.tanh(x), Math.floor(x),
                Math.ceil(x), Math.rint(x), Math.round(x), Math.pow(1, x), Math.pow(x, 3),
                Math.atan2(x, 2), Math.hypot(x, 2), Math.IEEEremainder(x, 3)};
            // A JVM may be one unit off in a double's last place.
            for (double result : results) System.out.print((float) result + " ");
            System.out.println();
        }
        int[] points = {'a', 'Z', '7', '_', '$', ' ', '\n', '(', '+', 0xaa, 0xab, 0xb5, 0xdf, 0xff, 0x130,
            0x149, 0x1c5, 0x301, 0x663, 0x1f80, 0x1f88, 0x1fb3, 0x2167, 0x4e2d, 0xd800, 0xe000,
            0xffff, 0x10400, 0x1f600, 0x110000};
        for (int c : points) {
            System.out.println(c + ": " + Character.getType(c) + " " + Character.toUpperCase(c) + " "
                    + Character.toLowerCase(c) + " " + Character.isUpperCase(c) + " "
                    + Character.isLowerCase(c) + " " + Character.isAlphabetic(c) + " "
                    + Character.digit(c, 36));
        }
    }
}
