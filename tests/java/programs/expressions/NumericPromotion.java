// jdk: 8
public class NumericPromotion {
    static String t(byte v) { return "byte " + v; }
    static String t(short v) { return "short " + v; }
    static String t(char v) { return "char " + (int) v; }
    static String t(int v) { return "int " + v; }
    static String t(long v) { return "long " + v; }
    static String t(float v) { return "float " + v; }
    static String t(double v) { return "double " + v; }

    static void show(String... all) { System.out.println(String.join(", ", all)); }

    public static void main(String[] args) {
        byte b = -7;
        short s = 300;
        char c = 'x';
        int i = 1 << 30;
        long l = 1L << 40;
        float f = 2.5f;
        double d = -0.75;
        show(t(b), t(+b), t(-c), t(~s), t(b + b), t(c + s), t(c * l), t(l + f), t(f * d));
        show(t(b << l), t(l << b), t(b >>> 28), t(b >> 1), t(c << 33), t(l >>> 65L));
        show(t(i * 4), t(i * 4L), t(i / -7), t(b % 3), t(s % -7), t(f % 1), t(d % 0.5f));
        show(t(b & 0xff), t(b | c), t(s ^ l), t(~l), t(-f), t(-d));
        show(t((byte) s), t((char) b), t((short) c), t((int) l), t((byte) f), t((char) d));
        show(t((long) f), t((float) l), t((double) c), t((short) 1e10), t((int) (char) (byte) i));
        Byte boxedByte = b;
        Character boxedChar = c;
        Long boxedLong = l;
        Float boxedFloat = f;
        show(t(boxedByte), t(boxedChar), t(-boxedByte), t(boxedChar + boxedLong), t(boxedFloat / boxedByte));
        show(t((long) boxedChar), t((double) boxedFloat), t((int) boxedByte), t(boxedByte << boxedLong));
        System.out.println((c == 120) + " " + (l > f) + " " + (16777217 == 16777216f) + " " + (boxedChar < d));
    }
}
