// jdk: 8
public class FinallyPaths {
    static StringBuilder log = new StringBuilder();

    static long nested(int mode) {
        long value = 1;
        loop:
        for (int i = 0; i < 2; i++) {
            try {
                try {
                    if (mode == 0) return value;
                    if (mode == 1) break;
                    if (mode == 2) continue;
                    if (mode >= 4) throw new IllegalStateException();
                    log.append("body ");
                } catch (IllegalStateException e) {
                    log.append("caught ");
                    if (mode == 5) throw e;
                    if (mode == 6) return -value;
                } finally {
                    double scratch = value++;
                    log.append("inner").append(scratch).append(' ');
                    if (mode == 7) continue loop;
                }
            } finally {
                try {
                    if (mode == 5) throw new Error();
                } catch (Error e) {
                    break;
                } finally {
                    log.append("outer ");
                }
            }
            value *= 10;
        }
        return value;
    }

    static int overridden() {
        try { try { return 1; } finally { return 2; } } finally { log.append("last "); }
    }

    static void notCaughtTwice() {
        try {
            return;
        } catch (RuntimeException e) {
            log.append("wrong ");
        } finally {
            log.append("once ");
            if (log != null) throw new RuntimeException("from finally");
        }
    }

    public static void main(String[] args) {
        for (int mode = 0; mode < 8; mode++) {
            System.out.println(nested(mode) + " " + log);
            log.setLength(0);
        }
        try { } finally { log.append(overridden()); }
        try { notCaughtTwice(); } catch (RuntimeException e) { System.out.println(log + e.getMessage()); }
    }
}
