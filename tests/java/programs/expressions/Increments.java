// jdk: 8
public class Increments {
    static int si;
    static double sd = 0.5;
    private long fl = Long.MAX_VALUE;
    private char fc = '\uffff';

    class Peer {
        String poke() { return fl++ + " " + ++fl + " " + (int) ++fc + " " + (int) fc--; }
    }

    static Increments none() { System.out.print("[evaluated] "); return null; }

    public static void main(String[] args) {
        int i = 0;
        i = i++;
        i = i++ + ++i;
        i = i-- - --i;
        System.out.println(i);
        byte b = 127;
        short s = -32768;
        float f = 16777216f;
        System.out.println(b++ + " " + b + " " + --s + " " + ++f);
        System.out.println(si++ + si++ * ++sd - sd--);
        System.out.println(none().si++ + " " + si);
        System.out.println(new Increments().new Peer().poke());
        int[] a = {0, 1, 2, 3};
        int k = 0;
        a[k++] = a[k++] + a[k]++;
        a[a[k]]--;
        long[] wide = {9};
        double[] real = {1};
        byte[] small = {-128};
        System.out.println(a[0] + " " + a[2] + " " + a[3] + " " + wide[0]++ + --wide[0] + real[0]-- + small[0]-- + small[0]);
        for (char c = 'x'; c <= 'z'; c++) System.out.print(c);
        for (long n = 3; n-- > 0; ) System.out.print(n);
        System.out.println();
    }
}
