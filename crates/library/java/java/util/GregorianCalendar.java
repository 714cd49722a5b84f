package java.util;

import java.time.LocalDate;

/** The everyday calendar, here applied to all years. */
public class GregorianCalendar extends Calendar {
    public GregorianCalendar() { this(TimeZone.getDefault()); }
    public GregorianCalendar(Locale locale) { this(); }
    public GregorianCalendar(TimeZone zone) { super(zone); }
    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0); }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        this();
        clear();
        set(year, month, day, hour, minute, second);
    }

    public void add(int field, int amount) { move(field, amount); }
    public boolean isLeapYear(int year) { return LocalDate.of(year, 1, 1).isLeapYear(); }
}
