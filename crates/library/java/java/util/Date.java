package java.util;

import java.io.Serializable;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import sun.util.Civil;

/** A moment, in milliseconds since 1970. It can be changed, so it makes a poor key. */
public class Date implements Serializable, Cloneable, Comparable<Date> {
    private transient long fastTime;
    private transient Object cdate; // the JDK caches the calendar fields here

    public Date() { this(System.currentTimeMillis()); }
    public Date(long millis) { fastTime = millis; }
    @Deprecated
    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0);
    }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }
    public Instant toInstant() { return Instant.ofEpochMilli(fastTime); }
    public long getTime() { return fastTime; }
    public void setTime(long millis) { fastTime = millis; }

    private LocalDateTime local() {
        return Civil.local(fastTime + TimeZone.getDefault().getRawOffset());
    }

    public int getYear() { return local().getYear() - 1900; }
    public int getMonth() { return local().getMonthValue() - 1; }
    public int getDate() { return local().getDayOfMonth(); }
    public int getDay() { return local().getDayOfWeek().getValue() % 7; }
    public int getHours() { return local().getHour(); }
    public int getMinutes() { return local().getMinute(); }
    public int getSeconds() { return local().getSecond(); }
    public boolean before(Date other) { return compareTo(other) < 0; }
    public boolean after(Date other) { return compareTo(other) > 0; }
    public int compareTo(Date other) { return Long.compare(fastTime, other.fastTime); }
    public boolean equals(Object o) { return o instanceof Date && fastTime == ((Date) o).fastTime; }
    public int hashCode() { return Long.hashCode(fastTime); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public String toLocaleString() { return DateFormat.getDateTimeInstance().format(this); }

    public String toString() {
        return new SimpleDateFormat("EEE MMM dd HH:mm:ss z yyyy").format(this);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(1900 + year, month, day, hour, minute, second)
                        .getTimeInMillis());
    }

    private void set(int field, int value) {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(this);
        calendar.set(field, value);
        fastTime = calendar.getTimeInMillis();
    }

    public void setYear(int year) { set(Calendar.YEAR, 1900 + year); }
    public void setMonth(int month) { set(Calendar.MONTH, month); }
    public void setDate(int day) { set(Calendar.DATE, day); }
}
