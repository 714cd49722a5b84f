package java.time;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;

/** A zone. Here it is a fixed offset, so only places without summer time are known by name. */
public abstract class ZoneId implements Serializable {
    /** Each name is followed by its offset today. */
    private static final String PLACES = "Asia/Shanghai +8 Asia/Taipei +8 Asia/Hong_Kong +8"
            + " Asia/Singapore +8 Asia/Tokyo +9 Asia/Seoul +9 Asia/Kolkata +05:30";

    ZoneId() {}
    abstract ZoneOffset offset();
    public abstract String getId();
    public static ZoneId systemDefault() { return TimeZone.getDefault().toZoneId(); }

    public static ZoneId of(String id) {
        if (id.matches("Z|[+-].*")) return ZoneOffset.of(id);
        if (id.matches("UTC|GMT")) return named(id, ZoneOffset.UTC);
        if (id.matches("(UTC|GMT)[+-].*")) {
            ZoneOffset offset = ZoneOffset.of(id.substring(3));
            return named(id.substring(0, 3) + offset.getId().replace("Z", ""), offset);
        }
        List<String> places = Arrays.asList(PLACES.split(" "));
        if (!id.contains("/") || !places.contains(id)) {
            throw new DateTimeException("Time-zone ID not in Heaplab's library: " + id);
        }
        return named(id, ZoneOffset.of(places.get(places.indexOf(id) + 1)));
    }

    private static ZoneId named(String id, ZoneOffset offset) {
        return new ZoneId() {
            ZoneOffset offset() { return offset; }
            public String getId() { return id; }
        };
    }

    public boolean equals(Object o) { return o instanceof ZoneId && getId().equals(o.toString()); }
    public int hashCode() { return getId().hashCode(); }
    public String toString() { return getId(); }
}
