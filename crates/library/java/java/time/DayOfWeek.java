package java.time;

import sun.util.Civil;

/** A day of the week. */
public enum DayOfWeek {
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    public static DayOfWeek of(int day) {
        return values()[Civil.check("DayOfWeek", day, 1, 7) - 1];
    }

    public int getValue() { return ordinal() + 1; }
}
