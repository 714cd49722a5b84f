package java.time;

import heaplab.Since;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** A length of time, in seconds and nanoseconds. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    static final long BILLION = 1000_000_000;
    public static final Duration ZERO = ofSeconds(0);
    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(
                seconds + Math.floorDiv(nanos, BILLION), (int) Math.floorMod(nanos, BILLION));
    }

    public static Duration ofDays(long n) { return ofHours(24 * n); }
    public static Duration ofHours(long n) { return ofMinutes(60 * n); }
    public static Duration ofMinutes(long n) { return ofSeconds(60 * n); }
    public static Duration ofSeconds(long n) { return ofSeconds(n, 0); }
    public static Duration ofMillis(long n) { return ofSeconds(n / 1000, n % 1000 * 1000_000); }
    public static Duration ofNanos(long n) { return ofSeconds(0, n); }

    public static Duration of(long n, TemporalUnit unit) {
        if (unit.getDuration().toDays() > 1) {
            throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        }
        return unit.getDuration().multipliedBy(n);
    }

    public static Duration between(Temporal from, Temporal to) {
        return sinceEpoch(to).minus(sinceEpoch(from));
    }

    static Duration sinceEpoch(Temporal t) {
        if (t instanceof Instant) return ((Instant) t).sinceEpoch;
        if (t instanceof ZonedDateTime) return ((ZonedDateTime) t).toInstant().sinceEpoch;
        if (t instanceof LocalTime) return ofNanos(((LocalTime) t).toNanoOfDay());
        if (t instanceof LocalDate)
            throw new UnsupportedTemporalTypeException("Unsupported unit: Seconds");
        LocalDateTime both = (LocalDateTime) t;
        return ofSeconds(86400 * both.toLocalDate().toEpochDay(), both.toLocalTime().toNanoOfDay());
    }

    public long getSeconds() { return seconds; }
    public int getNano() { return nanos; }
    public long toDays() { return seconds / 86400; }
    public long toHours() { return seconds / 3600; }
    public long toMinutes() { return seconds / 60; }

    @Since(9) public long toSeconds() {
        return seconds;
    }

    public long toMillis() { return seconds * 1000 + nanos / 1000_000; }
    public long toNanos() { return seconds * BILLION + nanos; }
    public boolean isZero() { return equals(ZERO); }
    public boolean isNegative() { return seconds < 0; }
    public Duration plus(Duration d) { return ofSeconds(seconds + d.seconds, nanos + d.nanos); }
    public Duration minus(Duration d) { return plus(d.negated()); }
    public Duration plusHours(long n) { return plus(ofHours(n)); }
    public Duration plusMinutes(long n) { return plus(ofMinutes(n)); }
    public Duration plusSeconds(long n) { return plus(ofSeconds(n)); }
    public Duration plusMillis(long n) { return plus(ofMillis(n)); }
    public Duration multipliedBy(long n) { return ofSeconds(seconds * n, nanos * n); }
    public Duration dividedBy(long n) { return ofNanos(toNanos() / n); }
    @Since(9) public long dividedBy(Duration divisor) { return toNanos() / divisor.toNanos(); }
    public Duration negated() { return multipliedBy(-1); }
    public Duration abs() { return isNegative() ? negated() : this; }

    public int compareTo(Duration d) {
        return seconds != d.seconds ? Long.compare(seconds, d.seconds) : nanos - d.nanos;
    }

    public boolean equals(Object o) {
        return o instanceof Duration && compareTo((Duration) o) == 0;
    }

    public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

    public String toString() {
        Duration d = abs();
        String sign = isNegative() ? "-" : "", text = "PT";
        if (d.toHours() > 0) text += sign + d.toHours() + "H";
        if (d.toMinutes() % 60 > 0) text += sign + d.toMinutes() % 60 + "M";
        long rest = d.seconds % 60 * BILLION + d.nanos;
        if (rest == 0 && !isZero()) return text;
        return text + sign + BigDecimal.valueOf(rest, 9).stripTrailingZeros().toPlainString() + "S";
    }

    public Duration plus(long n, TemporalUnit unit) { return plus(of(n, unit)); }
    public Duration minus(long n, TemporalUnit unit) { return plus(-n, unit); }

    public Duration plusDays(long n) { return plus(ofDays(n)); }
    public Duration minusMinutes(long n) { return plusMinutes(-n); }
    public Duration minusSeconds(long n) { return plusSeconds(-n); }
    public Duration minusMillis(long n) { return plusMillis(-n); }
}
