package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import sun.util.Civil;
import sun.util.DatePattern;

/** A date and a time without a zone: three objects. */
public final class LocalDateTime implements Temporal, ChronoLocalDateTime<LocalDate>, Serializable {
    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() { return Civil.now(); }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(date, time);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(
            int year, int month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime parse(CharSequence text) {
        return read(text,
                "yyyy-MM-dd'T'HH:mm"
                        + (text.length() > 19                ? ":ss.S"
                                        : text.length() > 16 ? ":ss"
                                                             : ""));
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter f) {
        return read(text, f.toString());
    }

    private static LocalDateTime read(CharSequence text, String pattern) {
        try {
            return DatePattern.parse(pattern, text.toString(), false);
        } catch (DateTimeException e) {
            throw new DateTimeParseException(
                    "Text '" + text + "' could not be parsed: " + e.getMessage(), text, 0);
        }
    }

    public LocalDate toLocalDate() { return date; }
    public LocalTime toLocalTime() { return time; }
    public int getYear() { return date.getYear(); }
    public int getMonthValue() { return date.getMonthValue(); }
    public Month getMonth() { return date.getMonth(); }
    public int getDayOfMonth() { return date.getDayOfMonth(); }
    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }
    public int getHour() { return time.getHour(); }
    public int getMinute() { return time.getMinute(); }
    public int getSecond() { return time.getSecond(); }
    public int getNano() { return time.getNano(); }

    public LocalDateTime plus(TemporalAmount amount) {
        if (amount instanceof Period) return of(date.plus(amount), time);
        Duration d = Duration.sinceEpoch(this).plus((Duration) amount);
        return of(LocalDate.ofEpochDay(Math.floorDiv(d.getSeconds(), 86400L)),
                LocalTime.ofNanoOfDay(d.getNano()).plusSeconds(d.getSeconds()));
    }

    public LocalDateTime plus(long n, TemporalUnit unit) {
        return unit.getDuration().toDays() > 0 ? of(date.plus(n, unit), time)
                : plus(Duration.of(n, unit));
    }

    public LocalDateTime minus(long n, TemporalUnit unit) { return plus(-n, unit); }
    public LocalDateTime minus(TemporalAmount amount) {
        return amount instanceof Period ? of(date.minus(amount), time)
                : plus(((Duration) amount).negated());
    }

    public LocalDateTime minusWeeks(long n) { return plusWeeks(-n); }
    public LocalDateTime plusWeeks(long n) { return plusDays(7 * n); }
    public LocalDateTime plusNanos(long n) { return plus(Duration.ofNanos(n)); }
    public LocalDateTime minusNanos(long n) { return plusNanos(-n); }
    public LocalDateTime plusSeconds(long n) { return plus(Duration.ofSeconds(n)); }
    public LocalDateTime minusSeconds(long n) { return plusSeconds(-n); }
    public LocalDateTime plusMinutes(long n) { return plusSeconds(60 * n); }
    public LocalDateTime minusMinutes(long n) { return plusMinutes(-n); }
    public LocalDateTime plusHours(long n) { return plusSeconds(3600 * n); }
    public LocalDateTime minusHours(long n) { return plusHours(-n); }
    public LocalDateTime plusDays(long n) { return of(date.plusDays(n), time); }
    public LocalDateTime minusDays(long n) { return plusDays(-n); }
    public LocalDateTime plusMonths(long n) { return of(date.plusMonths(n), time); }
    public LocalDateTime minusMonths(long n) { return plusMonths(-n); }
    public LocalDateTime plusYears(long n) { return plusMonths(12 * n); }
    public LocalDateTime minusYears(long n) { return plusYears(-n); }

    public String format(DateTimeFormatter f) { return f.format(this); }

    public int compareTo(ChronoLocalDateTime<?> other) {
        return Duration.sinceEpoch(this).compareTo(Duration.sinceEpoch(other));
    }

    public boolean isBefore(ChronoLocalDateTime<?> other) { return compareTo(other) < 0; }
    public boolean isAfter(ChronoLocalDateTime<?> other) { return compareTo(other) > 0; }

    public boolean equals(Object o) {
        return o instanceof LocalDateTime && compareTo((LocalDateTime) o) == 0;
    }

    public int hashCode() { return date.hashCode() ^ time.hashCode(); }
    public String toString() { return date + "T" + time; }

    public static LocalDateTime of(
            int year, Month month, int day, int hour, int minute, int second, int nano) {
        return of(year, month.getValue(), day, hour, minute, second, nano);
    }
    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(
            int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month.getValue(), day, hour, minute, second);
    }

    public LocalDateTime withYear(int n) { return of(date.withYear(n), time); }
    public LocalDateTime withMonth(int n) { return of(date.withMonth(n), time); }
    public LocalDateTime withDayOfMonth(int n) { return of(date.withDayOfMonth(n), time); }
    public LocalDateTime withHour(int n) {
        return date.atTime(n, getMinute(), getSecond(), getNano());
    }
    public LocalDateTime withMinute(int n) {
        return date.atTime(getHour(), n, getSecond(), getNano());
    }
    public LocalDateTime withSecond(int n) {
        return date.atTime(getHour(), getMinute(), n, getNano());
    }
    public LocalDateTime withNano(int n) { return of(date, time.withNano(n)); }

    public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return Civil.local(1000L * zone.offset().getTotalSeconds()).plus(instant.sinceEpoch);
    }

    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }
    public long toEpochSecond(ZoneOffset offset) { return toInstant(offset).getEpochSecond(); }
    public Instant toInstant(ZoneOffset offset) {
        return Instant.EPOCH.plus(Duration.sinceEpoch(this)).minusSeconds(offset.getTotalSeconds());
    }
}
