package java.util;

import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDateTime;
import sun.util.Civil;

/** A moment with calendar fields that can be read and changed. Months count from zero. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6,
                            DAY_OF_WEEK = 7, AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12,
                            SECOND = 13, MILLISECOND = 14;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5,
                            JULY = 6, AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10,
                            DECEMBER = 11;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5,
                            FRIDAY = 6, SATURDAY = 7, AM = 0, PM = 1;
    private static final int[] SECONDS = {
            86400, 86400, 86400, 0, 43200, 3600, 3600, 60, 1}; // from DATE on
    private final TimeZone zone;
    private LocalDateTime local;

    Calendar(TimeZone zone) {
        this.zone = zone;
        setTimeInMillis(System.currentTimeMillis());
    }

    public static Calendar getInstance() { return new GregorianCalendar(); }
    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
    public static Calendar getInstance(Locale locale) { return getInstance(); }
    public long getTimeInMillis() { return Civil.millis(local) - zone.getRawOffset(); }
    public void setTimeInMillis(long millis) { local = Civil.local(millis + zone.getRawOffset()); }
    public final Date getTime() { return new Date(getTimeInMillis()); }
    public final void setTime(Date date) { setTimeInMillis(date.getTime()); }
    public TimeZone getTimeZone() { return zone; }
    public final void clear() { local = Civil.local(0); }

    public int get(int field) {
        switch (field) {
            case YEAR: return local.getYear();
            case MONTH: return local.getMonthValue() - 1;
            case DATE: return local.getDayOfMonth();
            case DAY_OF_YEAR: return local.toLocalDate().getDayOfYear();
            case DAY_OF_WEEK: return local.getDayOfWeek().getValue() % 7 + 1;
            case AM_PM: return local.getHour() / 12;
            case HOUR: return local.getHour() % 12;
            case HOUR_OF_DAY: return local.getHour();
            case MINUTE: return local.getMinute();
            case SECOND: return local.getSecond();
            case MILLISECOND: return local.getNano() / 1000_000;
            default: throw new IllegalArgumentException("No calendar field " + field);
        }
    }

    public abstract void add(int field, int amount);

    final void move(int field, long amount) {
        local = field == YEAR          ? local.plusYears(amount)
                : field == MONTH       ? local.plusMonths(amount)
                : field == MILLISECOND ? local.plusNanos(amount * 1000_000)
                                       : local.plusSeconds(amount * SECONDS[field - DATE]);
    }

    public void set(int field, int value) { move(field, value - get(field)); }

    public final void set(int year, int month, int day) {
        set(year, month, day, get(HOUR_OF_DAY), get(MINUTE));
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute, get(SECOND));
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        local = Civil.lenient(year, month + 1, day, hour, minute, second)
                        .plusNanos(local.getNano());
    }

    public int compareTo(Calendar other) { return getTime().compareTo(other.getTime()); }
    public boolean before(Object o) { return o instanceof Calendar && compareTo((Calendar) o) < 0; }
    public boolean after(Object o) { return o instanceof Calendar && compareTo((Calendar) o) > 0; }

    public boolean equals(Object o) {
        return o instanceof Calendar && compareTo((Calendar) o) == 0;
    }

    public int hashCode() { return getTime().hashCode(); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public final Instant toInstant() { return getTime().toInstant(); }

    public int getActualMaximum(int field) {
        switch (field) {
            case YEAR: return 292_278_994;
            case MONTH: return DECEMBER;
            case DATE: return local.toLocalDate().lengthOfMonth();
            case DAY_OF_YEAR: return local.toLocalDate().lengthOfYear();
            default: return new int[] {SATURDAY, 5, PM, 11, 23, 59, 59, 999}[field - DAY_OF_WEEK];
        }
    }
}
