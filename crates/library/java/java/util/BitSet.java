package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A set of small numbers at one bit each. */
public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() { this(64); }
    public BitSet(int bits) { words = new long[(bits + 63) >> 6]; }
    private long word(int i) { return i < words.length ? words[i] : 0; }

    private void ensure(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, count));
    }

    public boolean get(int i) {
        if (i < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + i);
        return (word(i >> 6) >>> i & 1) != 0;
    }

    public void set(int i, boolean value) {
        if (get(i) == value) return;
        ensure((i >> 6) + 1);
        words[i >> 6] ^= 1L << i;
    }

    public void set(int from, int to, boolean value) {
        for (checkRange(from, to); from < to; from++) set(from, value);
    }

    public void set(int i) { set(i, true); }
    public void set(int from, int to) { set(from, to, true); }
    public void clear(int i) { set(i, false); }
    public void clear(int from, int to) { set(from, to, false); }
    public void clear() { Arrays.fill(words, 0); }
    public void flip(int i) { set(i, !get(i)); }

    public void flip(int from, int to) {
        for (checkRange(from, to); from < to; from++) flip(from);
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(to - from);
        for (int i = from; i < to; i++) part.set(i - from, get(i));
        return part;
    }

    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return length() == 0; }

    public int length() {
        int i = words.length;
        while (i > 0 && words[i - 1] == 0) i--;
        return i == 0 ? 0 : 64 * i - Long.numberOfLeadingZeros(words[i - 1]);
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public int nextSetBit(int i) {
        for (; i < size(); i++)
            if (get(i)) return i;
        return -1;
    }

    public int nextClearBit(int i) {
        while (get(i)) i++;
        return i;
    }

    private void combine(BitSet other, LongBinaryOperator f) {
        ensure((other.length() + 63) >> 6);
        Arrays.setAll(words, i -> f.applyAsLong(words[i], other.word(i)));
    }

    public void and(BitSet other) { combine(other, (a, b) -> a & b); }
    public void or(BitSet other) { combine(other, (a, b) -> a | b); }
    public void xor(BitSet other) { combine(other, (a, b) -> a ^ b); }
    public void andNot(BitSet other) { combine(other, (a, b) -> a & ~b); }
    public IntStream stream() { return IntStream.range(0, length()).filter(this::get); }
    public long[] toLongArray() { return Arrays.copyOf(words, (length() + 63) >> 6); }
    public Object clone() { return get(0, length()); }

    public boolean equals(Object o) {
        return o instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) o).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        return stream().mapToObj(Integer::toString).collect(Collectors.joining(", ", "{", "}"));
    }

    private static void checkRange(int from, int to) {
        if (from > to)
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }
}
