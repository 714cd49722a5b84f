// jdk: 8
public class EvaluationOrder {
    int field;
    static int n(int v) { System.out.print(v + " "); return v; }
    static boolean is(String tag, boolean v) { System.out.print(tag + " "); return v; }
    static int[] array(int[] a) { System.out.print("array "); return a; }
    static void quiet() { System.out.print("static "); }
    void take(int a, int b) { }

    static void attempt(Runnable r) {
        try {
            r.run();
            System.out.println("ok");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        EvaluationOrder none = null;
        attempt(() -> n(n(1) + n(2) * n(3)));
        attempt(() -> array(null)[n(1)] = n(2));
        attempt(() -> array(null)[n(1)] += n(2));
        attempt(() -> array(new int[1])[n(5)] = n(2));
        attempt(() -> none.field = n(3));
        attempt(() -> none.take(n(1), n(2)));
        attempt(() -> none.quiet());
        attempt(() -> n(new int[n(-1)][n(2)].length));
        attempt(() -> is("=", is("a", false) && is("b", true) || is("c", true) & is("d", false) | !is("e", false)));
        attempt(() -> is("=", is("a", true) && false || true && is("b", false)));
        attempt(() -> is("=", !(is("a", true) ? is("b", false) : is("c", true)) == is("d", true)));
        int x = 1, y = 2;
        x ^= y ^= x ^= y;
        int[] a = {1, 0}, old = a;
        a[(a = new int[] {1, 1})[0]] = 9;
        System.out.println(x + " " + y + " " + old[1] + " " + a[1]);
    }
}
