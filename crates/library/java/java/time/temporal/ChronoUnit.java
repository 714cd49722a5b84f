package java.time.temporal;

import java.time.Duration;
import java.time.LocalDate;
import java.util.concurrent.TimeUnit;

/** The units of a fixed length. */
public enum ChronoUnit implements TemporalUnit {
    NANOS,
    MICROS,
    MILLIS,
    SECONDS,
    MINUTES,
    HOURS,
    DAYS;
    private TimeUnit unit() { return TimeUnit.values()[ordinal()]; }
    public Duration getDuration() { return Duration.ofNanos(unit().toNanos(1)); }

    public long between(Temporal from, Temporal to) {
        Duration d = from instanceof LocalDate
                ? Duration.ofDays(((LocalDate) to).toEpochDay() - ((LocalDate) from).toEpochDay())
                : Duration.between(from, to);
        return this == NANOS || this == MICROS
                ? unit().convert(d)
                : unit().convert(d.toMillis(), TimeUnit.MILLISECONDS);
    }

    public String toString() { return name().charAt(0) + name().substring(1).toLowerCase(); }
}
