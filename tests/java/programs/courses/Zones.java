// jdk: 8
import java.time.*;
import java.util.Date;

/** Between old dates, new dates and zones. */
public class Zones {
    public static void main(String[] args) throws Exception {
        Instant i = new Date(86400000L).toInstant();
        LocalDateTime t = LocalDateTime.ofInstant(i, ZoneId.of("Asia/Shanghai"));
        System.out.println(t);
        System.out.println(t.toInstant(ZoneOffset.ofHours(8)).toEpochMilli());
        ZonedDateTime z = i.atZone(ZoneId.of("UTC"));
        System.out.println(z + " " + z.toLocalDate());
        System.out.println(Date.from(t.atZone(ZoneId.systemDefault()).toInstant()) != null);
    }
}
