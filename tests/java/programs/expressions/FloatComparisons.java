// jdk: 8
public class FloatComparisons {
    static String all(double a, double b) {
        return "" + bit(a < b) + bit(a <= b) + bit(a > b) + bit(a >= b) + bit(a == b) + bit(a != b)
            + bit(!(a < b)) + bit(!(a >= b));
    }

    static String branches(float a, float b) {
        StringBuilder s = new StringBuilder();
        if (a < b) s.append('<');
        if (!(a > b)) s.append("!>");
        if (a <= b || a >= b) s.append("ordered"); else s.append("unordered");
        int turns = 0;
        do turns++; while (a < b && turns < 3);
        while (!(a <= b) && turns < 6) turns++;
        return s.append(turns).toString();
    }

    static int bit(boolean b) { return b ? 1 : 0; }

    public static void main(String[] args) {
        double[] values = {Double.NaN, -0.0, 0, 1, Double.NEGATIVE_INFINITY};
        for (double a : values) {
            for (double b : values) System.out.print(all(a, b) + " " + branches((float) a, (float) b) + " ");
            System.out.println();
        }
        float negativeZero = -0f;
        System.out.println(1 / negativeZero + " " + 1 / (negativeZero + 0) + " " + 1 / -(double) args.length);
        System.out.println((Double.NaN != Double.NaN) + " " + (Float.NaN < 1) + " " + (Long.MIN_VALUE < args.length));
    }
}
