package java.time.format;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Locale;
import java.util.TimeZone;
import sun.util.DatePattern;

/** Formats dates and times by a pattern. It never changes, so threads can share it. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("yyyy-MM-dd"),
                                          ISO_DATE = ISO_LOCAL_DATE,
                                          BASIC_ISO_DATE = ofPattern("yyyyMMdd");
    private final String pattern;

    private DateTimeFormatter(String pattern) { this.pattern = pattern; }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(pattern);
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return ofPattern(pattern);
    }

    public String format(TemporalAccessor t) {
        if (t instanceof ZonedDateTime) {
            ZonedDateTime zoned = (ZonedDateTime) t;
            TimeZone zone = TimeZone.getTimeZone(zoned.getZone());
            return DatePattern.format(pattern, zoned.toLocalDateTime(), zone);
        }
        String lacking = t instanceof LocalDateTime ? ""
                : t instanceof LocalDate            ? "HhmsSa"
                                                    : "yYuMdDE";
        String letters = pattern.replaceAll("'[^']*'", "");
        for (char letter : lacking.toCharArray()) {
            if (t instanceof Instant || letters.indexOf(letter) >= 0) {
                throw new UnsupportedTemporalTypeException("Unsupported field in " + pattern);
            }
        }
        LocalDateTime both = t instanceof LocalDate ? ((LocalDate) t).atStartOfDay()
                : t instanceof LocalTime            ? LocalDate.ofEpochDay(0).atTime((LocalTime) t)
                                                    : (LocalDateTime) t;
        return DatePattern.format(pattern, both, TimeZone.getDefault());
    }

    public String toString() { return pattern; }
}
