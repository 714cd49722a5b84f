package java.util.concurrent;

import java.util.Random;

/** A Random that needs no seed. Green threads can all share one. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom instance = new ThreadLocalRandom();
    private ThreadLocalRandom() {}
    public static ThreadLocalRandom current() { return instance; }
    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
    public int nextInt(int origin, int bound) { return super.nextInt(origin, bound); }
    public long nextLong(long origin, long bound) { return super.nextLong(origin, bound); }

    public double nextDouble(double origin, double bound) {
        return super.nextDouble(origin, bound);
    }

    public long nextLong(long bound) { return nextLong(0, bound); }
    public double nextDouble(double bound) { return nextDouble(0, bound); }
}
