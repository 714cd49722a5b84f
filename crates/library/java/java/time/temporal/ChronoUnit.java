package java.time.temporal;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;

/** The units of time. A month and a year have no fixed length, so theirs is an average. */
public enum ChronoUnit implements TemporalUnit {
    NANOS(0, 1), MICROS(0, 1000), MILLIS(0, 1000_000), SECONDS(1, 0), MINUTES(60, 0),
    HOURS(3600, 0), HALF_DAYS(43200, 0), DAYS(86400, 0), WEEKS(7 * 86400, 0),
    MONTHS(31_556_952 / 12, 0), YEARS(31_556_952, 0);

    private final Duration duration;

    ChronoUnit(long seconds, int nanos) { duration = Duration.ofSeconds(seconds, nanos); }
    public Duration getDuration() { return duration; }

    public long between(Temporal from, Temporal to) {
        if (from instanceof LocalDate) {
            if (compareTo(DAYS) < 0) {
                throw new UnsupportedTemporalTypeException("Unsupported unit: " + this);
            }
            return between(((LocalDate) from).atStartOfDay(), ((LocalDate) to).atStartOfDay());
        }
        if (this == YEARS) return MONTHS.between(from, to) / 12;
        if (this == MONTHS) {
            LocalDate start = ((LocalDateTime) from).toLocalDate();
            return Period.between(start, start.plusDays(DAYS.between(from, to))).toTotalMonths();
        }
        Duration d = Duration.between(from, to), size = d.abs();
        long count = duration.getNano() == 0 ? size.getSeconds() / duration.getSeconds()
                : size.getSeconds() * (1000_000_000 / duration.getNano())
                        + size.getNano() / duration.getNano();
        return d.isNegative() ? -count : count;
    }

    public String toString() {
        return this == HALF_DAYS ? "HalfDays"
                : name().charAt(0) + name().substring(1).toLowerCase();
    }
}
