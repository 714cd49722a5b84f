package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import sun.util.Civil;

/** A date without a time or a zone. */
public final class LocalDate implements Temporal, ChronoLocalDate, Serializable {
    private final int year;
    private final short month, day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = (short) month;
        this.day = (short) day;
    }

    public static LocalDate now() { return Civil.now().toLocalDate(); }

    public static LocalDate of(int year, int month, int day) {
        return of(year, Month.of(month), day);
    }

    public static LocalDate of(int year, Month month, int day) {
        if (day < 1 || day > 31) {
            throw new DateTimeException(
                    "Invalid value for DayOfMonth (valid values 1 - 28/31): " + day);
        }
        if (day <= month.length(isLeap(year))) return new LocalDate(year, month.getValue(), day);
        throw new DateTimeException(day == 29
                        ? "Invalid date 'February 29' as '" + year + "' is not a leap year"
                        : "Invalid date '" + month + " " + day + "'");
    }

    private static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    /** The day, counted from 1970, on which a year starts. */
    private static long start(int year) {
        long y = year - 1;
        return 365 * y + Math.floorDiv(y, 4L) - Math.floorDiv(y, 100L) + Math.floorDiv(y, 400L)
                - 719162;
    }

    public static LocalDate ofEpochDay(long day) {
        int year = (int) (day * 400 / 146097) + 1971, month = 1;
        while (start(year) > day) year--;
        day -= start(year);
        for (int length; day >= (length = Month.of(month).length(isLeap(year))); month++)
            day -= length;
        return new LocalDate(year, month, (int) day + 1);
    }

    public static LocalDate parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter f) {
        return LocalDateTime.parse(text, f).toLocalDate();
    }

    public long toEpochDay() { return start(year) + getDayOfYear() - 1; }

    public int getDayOfYear() {
        int days = day;
        for (int m = 1; m < month; m++) days += Month.of(m).length(isLeapYear());
        return days;
    }

    public int getYear() { return year; }
    public int getMonthValue() { return month; }
    public Month getMonth() { return Month.of(month); }
    public int getDayOfMonth() { return day; }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.of((int) Math.floorMod(toEpochDay() + 3, 7L) + 1);
    }

    public boolean isLeapYear() { return isLeap(year); }
    public int lengthOfMonth() { return getMonth().length(isLeapYear()); }
    public LocalDate withDayOfMonth(int day) { return of(year, month, day); }

    private LocalDate inMonth(long months) {
        LocalDate first = new LocalDate(
                (int) Math.floorDiv(months, 12L), (int) Math.floorMod(months, 12L) + 1, 1);
        return first.withDayOfMonth(Math.min(day, first.lengthOfMonth()));
    }

    public LocalDate plusDays(long n) { return ofEpochDay(toEpochDay() + n); }
    public LocalDate minusDays(long n) { return plusDays(-n); }
    public LocalDate plusWeeks(long n) { return plusDays(7 * n); }
    public LocalDate minusWeeks(long n) { return plusWeeks(-n); }
    public LocalDate plusMonths(long n) { return inMonth(12L * year + month - 1 + n); }
    public LocalDate minusMonths(long n) { return plusMonths(-n); }
    public LocalDate plusYears(long n) { return plusMonths(12 * n); }
    public LocalDate minusYears(long n) { return plusYears(-n); }

    public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }
    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(LocalTime.of(hour, minute)); }
    public String format(DateTimeFormatter f) { return f.format(this); }

    public int compareTo(ChronoLocalDate other) {
        return Long.compare(toEpochDay(), other.toEpochDay());
    }

    public boolean isBefore(ChronoLocalDate other) { return compareTo(other) < 0; }
    public boolean isAfter(ChronoLocalDate other) { return compareTo(other) > 0; }

    public boolean equals(Object o) {
        return o instanceof LocalDate && compareTo((LocalDate) o) == 0;
    }

    public int hashCode() { return (year & ~2047) ^ ((year << 11) + (month << 6) + day); }

    public String toString() {
        return String.format(year < 0 ? "%05d-%02d-%02d" : "%04d-%02d-%02d", year, month, day);
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }

    public LocalDateTime atTime(int hour, int minute, int second, int nano) {
        return atTime(LocalTime.of(hour, minute, second, nano));
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }
    public boolean isEqual(ChronoLocalDate other) { return compareTo(other) == 0; }
    public LocalDate withYear(int n) { return plusYears(n - year); }
    public LocalDate withMonth(int n) { return plusMonths(Month.of(n).getValue() - month); }
    public Period until(ChronoLocalDate end) { return Period.between(this, (LocalDate) end); }
    public long until(Temporal end, TemporalUnit unit) { return unit.between(this, end); }
    public LocalDate minus(long n, TemporalUnit unit) { return plus(-n, unit); }

    public LocalDate plus(long n, TemporalUnit unit) {
        long days = unit.getDuration().toDays();
        if (days == 0) throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        return days <= 7 ? plusDays(n * days) : plusMonths(n * (days / 30));
    }

    public LocalDate plus(TemporalAmount amount) {
        if (amount instanceof Duration) {
            throw new UnsupportedTemporalTypeException("Unsupported unit: Seconds");
        }
        return plusMonths(((Period) amount).toTotalMonths()).plusDays(((Period) amount).getDays());
    }

    public LocalDate minus(TemporalAmount amount) {
        return plus(amount instanceof Period ? ((Period) amount).negated() : amount);
    }
}
