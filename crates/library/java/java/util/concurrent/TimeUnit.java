package java.util.concurrent;

import heaplab.Since;
import java.time.Duration;

/** A unit of time. */
public enum TimeUnit {
    NANOSECONDS(1),
    MICROSECONDS(1000),
    MILLISECONDS(1000_000),
    SECONDS(1000_000_000),
    MINUTES(60_000_000_000L),
    HOURS(3600_000_000_000L),
    DAYS(86400_000_000_000L);
    private final long nanos;
    TimeUnit(long nanos) { this.nanos = nanos; }

    public long convert(long n, TimeUnit from) {
        if (from.nanos <= nanos) return n / (nanos / from.nanos);
        long ratio = from.nanos / nanos, limit = Long.MAX_VALUE / ratio;
        return n > limit ? Long.MAX_VALUE : n < -limit ? Long.MIN_VALUE : n * ratio;
    }

    @Since(11) public long convert(Duration d) {
        return convert(d.toNanos(), NANOSECONDS);
    }

    public long toNanos(long n) { return NANOSECONDS.convert(n, this); }
    public long toMicros(long n) { return MICROSECONDS.convert(n, this); }
    public long toMillis(long n) { return MILLISECONDS.convert(n, this); }
    public long toSeconds(long n) { return SECONDS.convert(n, this); }
    public long toMinutes(long n) { return MINUTES.convert(n, this); }
    public long toHours(long n) { return HOURS.convert(n, this); }
    public long toDays(long n) { return DAYS.convert(n, this); }
    private int excessNanos(long n) { return (int) (toNanos(n) % 1000_000); }

    public void sleep(long n) throws InterruptedException {
        if (n > 0) Thread.sleep(toMillis(n), excessNanos(n));
    }

    public void timedWait(Object o, long n) throws InterruptedException {
        if (n > 0) o.wait(toMillis(n), excessNanos(n));
    }

    public void timedJoin(Thread thread, long n) throws InterruptedException {
        if (n > 0) thread.join(Math.max(1, toMillis(n)));
    }
}
