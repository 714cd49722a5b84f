// jdk: 8
import java.util.*;

public class CatchAndLoop {
    static int attempts;

    static double flaky() {
        if (++attempts % 3 != 0) throw attempts % 2 == 0 ? new IllegalStateException("even") : new ArithmeticException("odd");
        return attempts;
    }

    static double retry(int times) {
        RuntimeException last = null;
        while (times-- > 0) try {
            return flaky();
        } catch (IllegalStateException e) {
            if (last != null) e.addSuppressed(last);
            last = e;
        } catch (RuntimeException e) {
            last = e;
            continue;
        }
        throw new NoSuchElementException(last.getMessage() + last.getSuppressed().length);
    }

    static Object changing() {
        Object state = "text";
        long step = 0;
        try {
            state = 1;
            step++;
            state = new int[(int) flaky()];
            step++;
        } catch (RuntimeException e) {
            return state + "@" + step;
        } finally {
            for (String s : new String[] {"a", "b"}) try { if (s == "a") continue; state = s; } finally { step += 10; }
        }
        return state + "@" + step;
    }

    public static void main(String[] args) {
        System.out.println(retry(5));
        try { retry(2); } catch (NoSuchElementException e) { System.out.println(e.getMessage()); }
        System.out.println(changing() + " " + changing());
    }
}
