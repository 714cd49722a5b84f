package java.util;

import java.util.function.IntConsumer;

/** The count, sum and extremes of some ints. */
public class IntSummaryStatistics implements IntConsumer {
    private long count, sum;
    private int min = Integer.MAX_VALUE, max = Integer.MIN_VALUE;

    public IntSummaryStatistics() {}
    public void accept(int value) { add(1, value, value, value); }

    public void combine(IntSummaryStatistics other) {
        add(other.count, other.sum, other.min, other.max);
    }

    private void add(long n, long total, int least, int most) {
        sum += total;
        count += n;
        min = Math.min(min, least);
        max = Math.max(max, most);
    }

    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final int getMin() { return min; }
    public final int getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : (double) getSum() / count; }

    public String toString() {
        return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}",
                getClass().getSimpleName(), count, sum, min, getAverage(), max);
    }
}
