// jdk: 8
public class AssignedOnEveryPath {
    static final boolean DEBUG = false;
    static int next = 3;

    static int read() { return next--; }

    static int spin() {
        while (true) {
            long seen;
            if (read() > -5 && (seen = read()) < -2) return (int) seen;
        }
    }

    public static void main(String[] args) {
        int a;
        double b;
        String c;
        if (args.length > 0 || (a = read()) < 0) a = -1;
        do { b = a * 1.5; } while (false);
        for (;;) { if (read() < 2) { c = "left"; break; } }
        System.out.println(a + " " + b + " " + c);
        int never;
        if (DEBUG) { System.out.println(never); }
        if (DEBUG && never > 0) System.out.println("no");
        if (true || never > 0) System.out.println("yes");
        int k;
        boolean ok = a > 0 ? (k = 1) > 0 : (k = 2) > 0;
        System.out.println(k + " " + ok);
        { long first = 1; System.out.print(first); }
        { Object second; int third = 2; if (ok) second = "s"; else second = third; System.out.print(second); }
        final int once;
        switch (a) { case 3: once = 30; break; case 4: throw new Error(); default: once = 0; }
        float late;
        try { late = 1f / read(); } catch (RuntimeException e) { late = 0; } finally { never = 9; }
        System.out.println(" " + once + " " + late + " " + never + " " + spin());
        CharSequence merged = ok ? new StringBuilder("sb") : "s";
        while (merged.length() < 4) merged = merged + "!";
        System.out.println(merged);
    }
}
