// jdk: 8
public strictfp class OddSyntax {;
    static int $, _a, \u0062c = 0_7;;

    static <T> int[] one(T... t)[] { return new int[][] {{t.length},}; }
    void receiver(OddSyntax this, final int... rest) { }

    public static void main(String[] args) {
        int i = 3, j = - -i, k = i+++j, m = i-- - --j, n = +-+-~~i;
        System.out.println(i + " " + j + " " + k + " " + m + " " + n + " " + bc);
        // The escape ends this comment: \u000a $ = 5;
        if ($ > 0) if ($ > 9) _a = 1; else _a = 2;
        System.out.println(_a /* between */ + /** these */ $);
        for (;;) { ; break; }
        for (i = 0, j = 0; i < 2; i++, System.out.print(j++));
        while (i --> 0);
        boolean less = i < j, both = i < j == j > i;
        System.out.println(" " + less + both + (i >> 1 >>> 30) + OddSyntax.<String>one("a", "b")[0][0]);
        System.out.println(1.f + .5 + 1e1 + 0xAp0 + 1_0d + 0L + 'a');
        System.out.println((int) (char) (byte) -1 + " " + (byte) + (char) - (int) + (long) -1);
        new OddSyntax().receiver();
        ((Runnable) () -> { { System.out.println(new int[] {1, 2}[1] + "s".length() + int.class.getName()); } }).run();
    }
}
