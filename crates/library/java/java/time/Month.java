package java.time;

import sun.util.Civil;

/** A month of the year. */
public enum Month {
    JANUARY,
    FEBRUARY,
    MARCH,
    APRIL,
    MAY,
    JUNE,
    JULY,
    AUGUST,
    SEPTEMBER,
    OCTOBER,
    NOVEMBER,
    DECEMBER;

    public static Month of(int month) {
        return values()[Civil.check("MonthOfYear", month, 1, 12) - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public int length(boolean leapYear) {
        return this == FEBRUARY ? (leapYear ? 29 : 28) : 31 - ordinal() % 7 % 2;
    }
}
