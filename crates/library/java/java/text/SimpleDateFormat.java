package java.text;

import java.util.Date;
import java.util.Locale;
import sun.util.Civil;
import sun.util.DatePattern;

/** Formats dates by a pattern such as yyyy-MM-dd. Unlike the JDK's, threads can share it. */
public class SimpleDateFormat extends DateFormat {
    private String pattern;

    public SimpleDateFormat() { this("M/d/yy h:mm a"); }
    public SimpleDateFormat(String pattern) { this.pattern = pattern; }
    public SimpleDateFormat(String pattern, Locale locale) { this(pattern); }
    public void applyPattern(String pattern) { this.pattern = pattern; }
    public String toPattern() { return pattern; }

    String text(Object value) {
        if (!(value instanceof Date || value instanceof Number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Date");
        }
        long millis =
                value instanceof Date ? ((Date) value).getTime() : ((Number) value).longValue();
        return DatePattern.format(pattern, Civil.local(millis + zone.getRawOffset()), zone);
    }

    Date read(String text) {
        return new Date(
                Civil.millis(DatePattern.parse(pattern, text, lenient)) - zone.getRawOffset());
    }
}
