// jdk: 8
import java.io.Closeable;
import java.io.IOException;

public class Resources {
    static class Valve implements Closeable {
        final String name;
        Valve(String name) throws IOException {
            if (name.equals("stuck")) throw new IOException("cannot open");
            this.name = name;
            System.out.print("+" + name + " ");
        }
        @Override public void close() throws IOException {
            System.out.print("-" + name + " ");
            if (name.startsWith("bad")) throw new IOException("closing " + name);
        }
    }

    static int use(String first, String second, boolean fail) {
        try (Valve a = new Valve(first); final Valve b = second == null ? null : new Valve(second);) {
            if (fail) throw new IllegalStateException("body");
            return a.name.length();
        } catch (IOException | IllegalStateException e) {
            System.out.print(e.getMessage());
            for (Throwable t : e.getSuppressed()) System.out.print(" [" + t.getMessage() + "]");
            return -1;
        } finally {
            System.out.print(" => ");
        }
    }

    static <R extends Object & AutoCloseable> void generic(R resource) throws Exception {
        try (R r = resource) { }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(use("a", "b", false));
        System.out.println(use("a", null, false));
        System.out.println(use("a", "stuck", false));
        System.out.println(use("bad1", "bad2", false));
        System.out.println(use("bad1", "bad2", true));
        for (int i = 0; i < 5; i++) {
            try (Valve v = new Valve("v" + i); AutoCloseable tick = () -> System.out.print("tick ")) {
                if (i == 0) continue;
                if (i == 2) break;
                System.out.print("work ");
            }
        }
        generic(new Valve("g"));
        System.out.println();
    }
}
