package java.util;

import java.util.function.LongConsumer;

/** The count, sum and extremes of some longs. */
public class LongSummaryStatistics implements LongConsumer {
    private long count, sum;
    private long min = Long.MAX_VALUE, max = Long.MIN_VALUE;

    public LongSummaryStatistics() {}
    public void accept(int value) { accept((long) value); }
    public void accept(long value) { add(1, value, value, value); }

    public void combine(LongSummaryStatistics other) {
        add(other.count, other.sum, other.min, other.max);
    }

    private void add(long n, long total, long least, long most) {
        sum += total;
        count += n;
        min = Math.min(min, least);
        max = Math.max(max, most);
    }

    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final long getMin() { return min; }
    public final long getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : (double) getSum() / count; }

    public String toString() {
        return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}",
                getClass().getSimpleName(), count, sum, min, getAverage(), max);
    }
}
