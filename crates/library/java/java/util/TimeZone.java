package java.util;

import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A fixed offset, such as GMT+8 or one that ZoneId knows. Others mean GMT. The default is UTC. */
public abstract class TimeZone implements Serializable, Cloneable {
    private static TimeZone defaultZone = getTimeZone("UTC");
    private final String id;

    TimeZone(String id) { this.id = id; }
    public abstract int getRawOffset();
    public String getID() { return id; }
    public static TimeZone getDefault() { return defaultZone; }
    public static void setDefault(TimeZone zone) { defaultZone = zone; }

    public static TimeZone getTimeZone(String id) {
        if (id.equals("UTC")) return fixed(id, 0);
        if (id.contains("/")) {
            try {
                return getTimeZone(ZoneId.of(id));
            } catch (DateTimeException e) {
                return fixed("GMT", 0);
            }
        }
        Matcher m = Pattern.compile("GMT([+-])(\\d\\d?):?(\\d\\d)?").matcher(id);
        if (!m.matches()) return fixed("GMT", 0);
        int hours = Integer.parseInt(m.group(2)),
            minutes = m.group(3) == null ? 0 : Integer.parseInt(m.group(3));
        return fixed(String.format("GMT%s%02d:%02d", m.group(1), hours, minutes),
                (id.contains("-") ? -60_000 : 60_000) * (60 * hours + minutes));
    }

    private static TimeZone fixed(String id, int offset) {
        return new TimeZone(id) {
            public int getRawOffset() { return offset; }
        };
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public ZoneId toZoneId() { return ZoneId.of(id); }

    public static TimeZone getTimeZone(ZoneId zone) {
        if (zone instanceof ZoneOffset) {
            return getTimeZone(zone.equals(ZoneOffset.UTC) ? "UTC" : "GMT" + zone);
        }
        return fixed(zone.getId(), 1000 * Instant.EPOCH.atZone(zone).getOffset().getTotalSeconds());
    }
}
