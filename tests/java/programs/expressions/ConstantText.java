// jdk: 8
public class ConstantText {
    static final double THIRD = 1.0 / 3;
    static final float TENTH = 0.1f;

    static void same(String folded, double value) {
        System.out.println(folded + " " + folded.equals(String.valueOf(value)));
    }

    static void same(String folded, float value) {
        System.out.println(folded + " " + folded.equals(String.valueOf(value)));
    }

    public static void main(String[] args) {
        same("" + THIRD, THIRD);
        same("" + (double) TENTH, (double) TENTH);
        same("" + 100.0, 100.0);
        same("" + 9999999.0, 9999999.0);
        same("" + 1e7, 1e7);
        same("" + 0.001, 0.001);
        same("" + 0.0009, 0.0009);
        same("" + 123456789.125, 123456789.125);
        same("" + Double.MAX_VALUE, Double.MAX_VALUE);
        same("" + Double.MIN_VALUE, Double.MIN_VALUE);
        same("" + -1 / 0.0, Double.NEGATIVE_INFINITY);
        same("" + TENTH, TENTH);
        same("" + 1e10f, 1e10f);
        same("" + (float) THIRD, (float) THIRD);
        same("" + Float.MIN_VALUE, Float.MIN_VALUE);
        same("" + Float.MAX_VALUE, Float.MAX_VALUE);
        same("" + -0f, -0f);
        same("" + 0x1.8p1, 3.0);
        System.out.println("" + 0b1010 + 017 + 0xFFFFFFFF + 1_000L + 0x8000000000000000L + (byte) 0x80 + null);
        String odd = "\0\177\u00e9\ud83d\ude00" + '\ud800' + '\'' + "\t\\";
        for (char c : odd.toCharArray()) System.out.print(Integer.toHexString(c) + " ");
        System.out.println(odd.length());
    }
}
