package java.time;

import java.io.Serializable;
import java.time.temporal.TemporalAmount;

/** An amount of time in years, months and days. */
public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = new Period(0, 0, 0);

    private final int years, months, days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return new Period(years, months, days);
    }

    public static Period ofDays(int n) { return of(0, 0, n); }
    public static Period ofMonths(int n) { return of(0, n, 0); }
    public static Period ofYears(int n) { return of(n, 0, 0); }

    public static Period between(LocalDate from, LocalDate to) {
        int months = 12 * (to.getYear() - from.getYear()) + to.getMonthValue()
                - from.getMonthValue(), days = to.getDayOfMonth() - from.getDayOfMonth();
        if (months > 0 && days < 0) {
            days = (int) (to.toEpochDay() - from.plusMonths(--months).toEpochDay());
        } else if (months < 0 && days > 0) {
            months++;
            days -= to.lengthOfMonth();
        }
        return of(months / 12, months % 12, days);
    }

    public int getYears() { return years; }
    public int getMonths() { return months; }
    public int getDays() { return days; }
    public long toTotalMonths() { return 12L * years + months; }
    public Period negated() { return of(-years, -months, -days); }
    public boolean equals(Object o) { return o instanceof Period && toString().equals("" + o); }
    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    public String toString() {
        String text = (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M");
        return "P" + text + (days == 0 && !text.isEmpty() ? "" : days + "D");
    }
}
