package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;

/** A date and a time in a zone. */
public final class ZonedDateTime implements Temporal, Serializable {
    private final LocalDateTime dateTime;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime dateTime, ZoneId zone) {
        this.dateTime = dateTime;
        this.zone = zone;
    }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return Instant.now().atZone(zone); }
    public static ZonedDateTime of(LocalDateTime dateTime, ZoneId zone) {
        return new ZonedDateTime(dateTime, zone);
    }

    public ZoneId getZone() { return zone; }
    public ZoneOffset getOffset() { return zone.offset(); }
    public LocalDateTime toLocalDateTime() { return dateTime; }
    public LocalDate toLocalDate() { return dateTime.toLocalDate(); }
    public LocalTime toLocalTime() { return dateTime.toLocalTime(); }
    public Instant toInstant() { return dateTime.toInstant(getOffset()); }
    public long toEpochSecond() { return toInstant().getEpochSecond(); }
    public ZonedDateTime withZoneSameInstant(ZoneId other) { return toInstant().atZone(other); }
    public ZonedDateTime plusHours(long n) { return of(dateTime.plusHours(n), zone); }
    public ZonedDateTime plusDays(long n) { return of(dateTime.plusDays(n), zone); }
    public String format(DateTimeFormatter f) { return f.format(this); }
    public int hashCode() { return toString().hashCode(); }

    public boolean equals(Object o) {
        return o instanceof ZonedDateTime && toString().equals(o.toString());
    }

    public String toString() {
        return "" + dateTime + getOffset() + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }
}
