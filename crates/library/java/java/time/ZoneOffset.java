package java.time;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How far a place's clocks are ahead of UTC. */
public final class ZoneOffset extends ZoneId {
    public static final ZoneOffset UTC = ofHours(0);
    private final int totalSeconds;

    private ZoneOffset(int minutes) {
        if (Math.abs(minutes) > 18 * 60) {
            throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        }
        totalSeconds = 60 * minutes;
    }

    public static ZoneOffset ofHours(int hours) { return ofHoursMinutes(hours, 0); }
    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        return new ZoneOffset(60 * hours + minutes);
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) return UTC;
        Matcher m = Pattern.compile("([+-])(\\d\\d?)(?::?(\\d\\d))?").matcher(id);
        if (!m.matches()) throw new DateTimeException("Invalid ID for ZoneOffset: " + id);
        return ofHoursMinutes(Integer.parseInt(m.group(1) + m.group(2)),
                m.group(3) == null ? 0 : Integer.parseInt(m.group(1) + m.group(3)));
    }

    ZoneOffset offset() { return this; }
    public int getTotalSeconds() { return totalSeconds; }
    public int hashCode() { return totalSeconds; }

    public String getId() {
        if (totalSeconds == 0) return "Z";
        return (totalSeconds < 0 ? "-" : "+") + LocalTime.ofSecondOfDay(Math.abs(totalSeconds));
    }
}
