package java.text;

import java.time.DateTimeException;
import java.util.Date;
import java.util.TimeZone;

/** Turns dates into text and back, as in the US. */
public abstract class DateFormat extends Format {
    TimeZone zone = TimeZone.getDefault();
    boolean lenient = true;

    DateFormat() {}
    public static final DateFormat getInstance() { return new SimpleDateFormat(); }
    public static final DateFormat getDateInstance() { return new SimpleDateFormat("MMM d, yyyy"); }
    public static final DateFormat getTimeInstance() { return new SimpleDateFormat("h:mm:ss a"); }

    public static final DateFormat getDateTimeInstance() {
        return new SimpleDateFormat("MMM d, yyyy h:mm:ss a");
    }

    abstract Date read(String text);
    public final String format(Date date) { return text(date); }

    public Date parse(String text) throws ParseException {
        try {
            return read(text);
        } catch (DateTimeException e) {
            throw new ParseException("Unparseable date: \"" + text + "\"", 0);
        }
    }

    public void setTimeZone(TimeZone zone) { this.zone = zone; }
    public TimeZone getTimeZone() { return zone; }
    public void setLenient(boolean lenient) { this.lenient = lenient; }
}
