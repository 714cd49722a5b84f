package java.time;

import java.io.Serializable;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import sun.util.Civil;

/** A moment, as the time since the start of 1970. */
public final class Instant implements Temporal, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = ofEpochSecond(0);
    final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) { this.sinceEpoch = sinceEpoch; }
    public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }
    public static Instant ofEpochMilli(long n) { return new Instant(Duration.ofMillis(n)); }
    public static Instant ofEpochSecond(long n) { return ofEpochSecond(n, 0); }

    public static Instant ofEpochSecond(long n, long nanos) {
        return new Instant(Duration.ofSeconds(n, nanos));
    }

    public long toEpochMilli() { return sinceEpoch.toMillis(); }
    public long getEpochSecond() { return sinceEpoch.getSeconds(); }
    public int getNano() { return sinceEpoch.getNano(); }

    public Instant plus(TemporalAmount amount) {
        return new Instant(sinceEpoch.plus((Duration) amount));
    }

    public Instant minus(TemporalAmount amount) { return plus(((Duration) amount).negated()); }
    public Instant plus(long n, TemporalUnit unit) { return plus(Duration.of(n, unit)); }
    public Instant minus(long n, TemporalUnit unit) { return plus(-n, unit); }
    public Instant plusSeconds(long n) { return plus(Duration.ofSeconds(n)); }
    public Instant minusSeconds(long n) { return plusSeconds(-n); }
    public Instant plusMillis(long n) { return plus(Duration.ofMillis(n)); }
    public Instant minusMillis(long n) { return plusMillis(-n); }

    public int compareTo(Instant other) { return sinceEpoch.compareTo(other.sinceEpoch); }
    public boolean isBefore(Instant other) { return compareTo(other) < 0; }
    public boolean isAfter(Instant other) { return compareTo(other) > 0; }
    public boolean equals(Object o) { return o instanceof Instant && compareTo((Instant) o) == 0; }
    public int hashCode() { return sinceEpoch.hashCode(); }

    public String toString() {
        LocalDateTime t = Civil.local(0).plus(sinceEpoch);
        return t + (t.getSecond() == 0 && t.getNano() == 0 ? ":00Z" : "Z");
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return LocalDateTime.ofInstant(this, zone).atZone(zone);
    }

    public long until(Temporal end, TemporalUnit unit) { return unit.between(this, end); }
    public static Instant parse(CharSequence text) {
        String local = text.toString().replaceFirst("Z$", "");
        return LocalDateTime.parse(local).toInstant(ZoneOffset.UTC);
    }
}
