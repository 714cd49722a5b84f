// jdk: 8
import java.util.*;
public class Traces {
    static class A { static int x = boom(); static int boom() { throw new IllegalStateException("in clinit"); } }
    interface I { default void f() { throw new Error("d"); } }
    static void show(Throwable t) { System.out.println(t); for (StackTraceElement e : t.getStackTrace()) if (!e.getClassName().startsWith("java.") && !e.getClassName().startsWith("sun.")) System.out.println("  " + e); if (t.getCause() != null) show(t.getCause()); }
    static void attempt(Runnable r) { try { r.run(); } catch (Throwable t) { show(t); } }
    static synchronized void deep(int n) { if (n == 0) throw new RuntimeException(); deep(n - 1); }
    native void nothing();
    public static void main(String[] args) throws Exception {
        attempt(() -> System.out.println(A.x));
        attempt(() -> System.out.println(A.x));
        attempt(() -> new I() { }.f());
        attempt(() -> deep(2));
        System.out.println(Thread.holdsLock(Traces.class));
        attempt(() -> { Object[] a = new String[1]; a[0] = 1; });
        attempt(() -> { int[][] a = new int[2][-1]; });
        attempt(() -> { long z = 0; System.out.println(1 % z); });
        attempt(() -> { Object o = new int[0]; System.out.println((long[]) o); });
        attempt(() -> new Object().notify());
        attempt(() -> new Traces().nothing());
        attempt(() -> { try { Class.forName("no.Such"); } catch (ClassNotFoundException e) { show(e); } });
        attempt(() -> { try { Class.forName("no.Such", false, null); } catch (ClassNotFoundException e) { show(e); } });
        System.out.println(Class.forName("[[Ljava.lang.String;") + " " + Class.forName("[I") + " " + int[][].class.getSuperclass() + " " + Arrays.toString(int[].class.getInterfaces()));
        attempt(() -> { List<Integer> l = new ArrayList<>(Arrays.asList(1, 2, 3)); for (Integer i : l) l.remove(i); });
        attempt(() -> new ArrayList<String>().get(0));
        attempt(() -> "abc".substring(5));
        attempt(() -> Integer.parseInt("x"));
        attempt(() -> { Thread t = new Thread(); t.start(); t.start(); });
    }
}
