// jdk: 8
// flags: -ea -da:Asserts$Quiet
public class Asserts {
    static int checks;
    static { assert ++checks > 0; }

    interface Shape {
        default int sides(int n) { assert n >= 3 : "sides " + n; return n; }
    }

    enum Mode { ON; Mode() { assert ++checks > 0; } }

    static class Quiet {
        static void check() { assert false : "the outermost class decides"; }
    }

    static void attempt(Runnable r) {
        try {
            r.run();
            System.out.println("held");
        } catch (AssertionError e) {
            System.out.println(e.getMessage() + " / " + e.getCause());
        }
    }

    public static void main(String[] args) {
        Boolean boxed = args.length > 0;
        attempt(() -> { assert boxed; });
        attempt(() -> { assert boxed : 'c'; });
        attempt(() -> { assert boxed : (byte) 1; });
        attempt(() -> { assert boxed : 2L; });
        attempt(() -> { assert boxed : 3.5f; });
        attempt(() -> { assert boxed : new Exception("cause"); });
        attempt(() -> { assert true : checks++; });
        attempt(() -> new Shape() { }.sides(2));
        attempt(Quiet::check);
        System.out.println(Mode.ON + " " + checks);
    }
}
