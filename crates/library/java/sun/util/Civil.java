package sun.util;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.TimeZone;

/** Between milliseconds since 1970 and the calendar, for the old date classes and the new. */
public final class Civil {
    private static final long DAY = 86400_000;
    private Civil() {}

    public static LocalDateTime local(long millis) {
        return LocalDateTime.of(LocalDate.ofEpochDay(Math.floorDiv(millis, DAY)),
                LocalTime.ofNanoOfDay(Math.floorMod(millis, DAY) * 1000_000));
    }

    public static long millis(LocalDateTime t) {
        return t.toLocalDate().toEpochDay() * DAY + t.toLocalTime().toNanoOfDay() / 1000_000;
    }

    public static LocalDateTime now() {
        return local(System.currentTimeMillis() + TimeZone.getDefault().getRawOffset());
    }

    /** Fields that are out of range carry over: the 32nd of January is in February. */
    public static LocalDateTime lenient(
            int year, int month, int day, int hour, int minute, int second) {
        return LocalDate.of(year, 1, 1)
                .plusMonths(month - 1)
                .atStartOfDay()
                .plusSeconds((((day - 1) * 24L + hour) * 60 + minute) * 60 + second);
    }

    public static int check(String field, long value, int min, int max) {
        if (value >= min && value <= max) return (int) value;
        throw new DateTimeException("Invalid value for " + field + " (valid values " + min + " - "
                + max + "): " + value);
    }
}
