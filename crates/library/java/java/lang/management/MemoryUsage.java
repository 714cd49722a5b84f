package java.lang.management;

/** A pool's sizes at one moment, in bytes. A size of -1 is not defined. */
public class MemoryUsage {
    long init, used, committed, max;

    public MemoryUsage(long init, long used, long committed, long max) {
        this.init = init;
        this.used = used;
        this.committed = committed;
        this.max = max;
    }

    void add(MemoryUsage part) {
        used += part.used;
        committed += part.committed;
        max += part.max;
    }

    public long getInit() { return init; }
    public long getUsed() { return used; }
    public long getCommitted() { return committed; }
    public long getMax() { return max; }
    public String toString() {
        return show("init", init) + show(" used", used) + show(" committed", committed)
                + show(" max", max);
    }

    private static String show(String name, long bytes) {
        return name + " = " + bytes + "(" + (bytes >> 10) + "K)";
    }
}
