// jdk: 8
import java.io.FileNotFoundException;
import java.io.IOException;

public class Rethrow {
    interface Coded { int code(); }
    static class Jam extends Exception implements Coded { public int code() { return 1; } }
    static class Leak extends RuntimeException implements Coded { public int code() { return 2; } }
    interface Job<T, E extends Exception> { T run() throws E; }

    static void fail(int n) throws IOException, Jam {
        if (n == 0) throw new FileNotFoundException("lost");
        if (n == 1) throw new Jam();
        if (n == 2) throw new Leak();
    }

    static void precise(int n) throws IOException {
        try {
            fail(n);
        } catch (Jam | Leak e) {
            System.out.println("code " + e.code());
        } catch (Exception e) {
            System.out.print("passing on ");
            throw e;
        }
    }

    static <T, E extends Exception> T call(Job<T, E> job) throws E { return job.run(); }

    @SuppressWarnings("unchecked")
    static <E extends Throwable> void sneak(Throwable t) throws E { throw (E) t; }

    public static void main(String[] args) {
        for (int n = 0; n < 4; n++) {
            try { precise(n); } catch (IOException e) { System.out.println(e); }
        }
        System.out.println(call(() -> "nothing checked").length());
        try {
            call(() -> { precise(0); return 1; });
        } catch (IOException e) {
            System.out.println("inferred");
        }
        try { sneak(new Jam()); } catch (Exception e) { System.out.println(e.getClass().getName()); }
        try { throw null; } catch (NullPointerException e) { System.out.println("threw null"); }
    }
}
