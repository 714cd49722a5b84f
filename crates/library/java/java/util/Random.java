package java.util;

import heaplab.Since;
import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The 48-bit linear congruential generator that Java specifies: one seed, one sequence. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL, MASK = (1L << 48) - 1;
    private static long instances;
    private long seed;
    private double nextNextGaussian;
    private boolean haveNextNextGaussian;

    public Random() { this(System.nanoTime() ^ (++instances * 0x9E3779B97F4A7C15L)); }
    public Random(long seed) { this.seed = (seed ^ MULTIPLIER) & MASK; }

    public synchronized void setSeed(long seed) {
        this.seed = (seed ^ MULTIPLIER) & MASK;
        haveNextNextGaussian = false;
    }

    protected synchronized int next(int bits) {
        seed = (seed * MULTIPLIER + 11) & MASK;
        return (int) (seed >>> (48 - bits));
    }

    public int nextInt() { return next(32); }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if (Integer.bitCount(bound) == 1) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            int bits = next(31), value = bits % bound;
            if (bits - value + (bound - 1) >= 0) return value; // else it would favour low values
        }
    }

    private static void checkBounds(boolean ordered) {
        if (!ordered) throw new IllegalArgumentException("bound must be greater than origin");
    }

    @Since(17) public int nextInt(int origin, int bound) {
        checkBounds(origin < bound);
        int span = bound - origin, bits = nextInt();
        if ((span & (span - 1)) == 0) return origin + (bits & (span - 1));
        if (span < 0) {
            while (bits < origin || bits >= bound) bits = nextInt();
            return bits;
        }
        for (bits >>>= 1; bits - bits % span + (span - 1) < 0;) bits = nextInt() >>> 1;
        return origin + bits % span;
    }

    @Since(17) public long nextLong(long origin, long bound) {
        checkBounds(origin < bound);
        long span = bound - origin, bits = nextLong();
        if ((span & (span - 1)) == 0) return origin + (bits & (span - 1));
        if (span < 0) {
            while (bits < origin || bits >= bound) bits = nextLong();
            return bits;
        }
        for (bits >>>= 1; bits - bits % span + (span - 1) < 0;) bits = nextLong() >>> 1;
        return origin + bits % span;
    }

    @Since(17) public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Since(17) public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    @Since(17) public double nextDouble(double origin, double bound) {
        checkBounds(origin < bound);
        return origin + nextDouble() * (bound - origin);
    }

    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) / (float) (1 << 24); }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, bits = 0; i < bytes.length; i++, bits >>= 8) {
            if (i % 4 == 0) bits = nextInt();
            bytes[i] = (byte) bits;
        }
    }

    /** Marsaglia's polar method, which yields two values at a time. */
    public synchronized double nextGaussian() {
        haveNextNextGaussian = !haveNextNextGaussian;
        if (!haveNextNextGaussian) return nextNextGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, s = x * x + y * y;
            if (s >= 1 || s == 0) continue;
            double scale = StrictMath.sqrt(-2 * StrictMath.log(s) / s);
            nextNextGaussian = y * scale;
            return x * scale;
        }
    }

    private int streamInt(int origin, int bound) {
        return bound - origin > 0 ? origin + nextInt(bound - origin) : nextInt(origin, bound);
    }

    public IntStream ints(int origin, int bound) {
        checkBounds(origin < bound);
        return IntStream.generate(() -> streamInt(origin, bound));
    }

    public LongStream longs(long origin, long bound) {
        checkBounds(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public DoubleStream doubles(double origin, double bound) {
        checkBounds(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    public IntStream ints() { return IntStream.generate(this::nextInt); }
    public IntStream ints(long size) { return ints().limit(size); }

    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    public LongStream longs() { return LongStream.generate(this::nextLong); }
    public LongStream longs(long size) { return longs().limit(size); }

    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(size);
    }

    public DoubleStream doubles() { return DoubleStream.generate(this::nextDouble); }
    public DoubleStream doubles(long size) { return doubles().limit(size); }

    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(size);
    }
}
