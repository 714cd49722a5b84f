// jdk: 8
public class Monitors {
    static final Object A = new Object(), B = new Object();

    static String held() { return (Thread.holdsLock(A) ? "A" : "-") + (Thread.holdsLock(B) ? "B" : "-") + " "; }

    static String leave(int how) {
        for (;;) {
            synchronized (A) {
                try {
                    synchronized (B) {
                        if (how == 0) return held();
                        if (how == 1) break;
                        if (how-- == 2) continue;
                        throw new IllegalArgumentException();
                    }
                } finally {
                    System.out.print(held());
                }
            }
        }
        return held();
    }

    static synchronized boolean onClass() { return Thread.holdsLock(Monitors.class); }
    synchronized double onThis() { synchronized (this) { return Thread.holdsLock(this) ? 1 : 0; } }

    public static void main(String[] args) {
        for (int how = 0; how < 4; how++) {
            try {
                System.out.println(leave(how));
            } catch (IllegalArgumentException e) {
                System.out.println("thrown " + held());
            }
        }
        Object lock = A;
        synchronized (lock) { lock = B; }
        synchronized (lock) { }
        System.out.println(held() + onClass() + new Monitors().onThis());
        lock = null;
        try { synchronized (lock) { System.out.println("inside"); } } catch (NullPointerException e) { System.out.println("no monitor"); }
    }
}
