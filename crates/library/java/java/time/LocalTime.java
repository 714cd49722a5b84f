package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import sun.util.Civil;

/** A time of day without a zone. */
public final class LocalTime implements Temporal, Comparable<LocalTime>, Serializable {
    private static final long SECOND = Duration.BILLION, DAY = 86400 * SECOND;
    public static final LocalTime MIDNIGHT = of(0, 0), NOON = of(12, 0);
    private final long nanoOfDay;

    private LocalTime(long nanoOfDay) { this.nanoOfDay = nanoOfDay; }
    public static LocalTime now() { return Civil.now().toLocalTime(); }

    public static LocalTime ofNanoOfDay(long nanos) {
        return new LocalTime(Math.floorMod(nanos, DAY));
    }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        int seconds = 3600 * Civil.check("HourOfDay", hour, 0, 23)
                + 60 * Civil.check("MinuteOfHour", minute, 0, 59)
                + Civil.check("SecondOfMinute", second, 0, 59);
        return new LocalTime(seconds * SECOND + Civil.check("NanoOfSecond", nano, 0, 999_999_999));
    }

    public static LocalTime parse(CharSequence text) {
        return LocalDateTime.parse("1970-01-01T" + text).toLocalTime();
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter f) {
        return LocalDateTime.parse(text, f).toLocalTime();
    }

    public long toNanoOfDay() { return nanoOfDay; }
    public int toSecondOfDay() { return (int) (nanoOfDay / SECOND); }
    public int getHour() { return toSecondOfDay() / 3600; }
    public int getMinute() { return toSecondOfDay() / 60 % 60; }
    public int getSecond() { return toSecondOfDay() % 60; }
    public int getNano() { return (int) (nanoOfDay % SECOND); }
    public LocalTime withNano(int nano) { return plusNanos(nano - getNano()); }
    public LocalTime plusNanos(long n) { return ofNanoOfDay(nanoOfDay + n % DAY); }
    public LocalTime minusNanos(long n) { return plusNanos(-n); }
    public LocalTime plusSeconds(long n) { return plusNanos(n % 86400 * SECOND); }
    public LocalTime minusSeconds(long n) { return plusSeconds(-n); }
    public LocalTime plusMinutes(long n) { return plusSeconds(60 * n); }
    public LocalTime minusMinutes(long n) { return plusMinutes(-n); }
    public LocalTime plusHours(long n) { return plusSeconds(3600 * n); }
    public LocalTime minusHours(long n) { return plusHours(-n); }

    public String format(DateTimeFormatter f) { return f.format(this); }
    public int compareTo(LocalTime other) { return Long.compare(nanoOfDay, other.nanoOfDay); }
    public boolean isBefore(LocalTime other) { return compareTo(other) < 0; }
    public boolean isAfter(LocalTime other) { return compareTo(other) > 0; }

    public boolean equals(Object o) {
        return o instanceof LocalTime && compareTo((LocalTime) o) == 0;
    }

    public int hashCode() { return Long.hashCode(nanoOfDay); }

    public String toString() {
        String text = String.format(
                "%02d:%02d:%02d.%09d", getHour(), getMinute(), getSecond(), getNano());
        int nano = getNano();
        return text.substring(0,
                nano % 1000 != 0               ? 18
                        : nano % 1000_000 != 0 ? 15
                        : nano != 0            ? 12
                        : getSecond() != 0     ? 8
                                               : 5);
    }

    public static LocalTime ofSecondOfDay(long n) { return ofNanoOfDay(n * SECOND); }
}
