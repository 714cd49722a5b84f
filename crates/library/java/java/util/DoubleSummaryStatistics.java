package java.util;

import java.util.function.DoubleConsumer;

/** The count, sum and extremes of some doubles. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum, min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;
    private double excess; // what rounding has added to the sum, taken back by Kahan's method

    public DoubleSummaryStatistics() {}
    public void accept(double value) { add(1, value, value, value); }

    public void combine(DoubleSummaryStatistics other) {
        add(other.count, other.sum, other.min, other.max);
    }

    private void add(long n, double total, double least, double most) {
        double step = total - excess, next = sum + step;
        excess = Double.isInfinite(next) ? 0 : (next - sum) - step;
        sum = next;
        count += n;
        min = Math.min(min, least);
        max = Math.max(max, most);
    }

    public final long getCount() { return count; }
    public final double getSum() { return sum - excess; }
    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : (double) getSum() / count; }

    public String toString() {
        return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}",
                getClass().getSimpleName(), count, sum, min, getAverage(), max);
    }
}
