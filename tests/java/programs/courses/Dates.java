// jdk: 8
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;

/** Arithmetic on dates. */
public class Dates {
    public static void main(String[] args) throws Exception {
        LocalDate d = LocalDate.of(2020, Month.FEBRUARY, 28);
        System.out.println(d.plusDays(2).getDayOfWeek() + " "
                + ChronoUnit.DAYS.between(d, d.plusYears(1)) + " "
                + Period.between(d, d.plusDays(40)));
        System.out.println(LocalDateTime
                        .parse("2020-01-02 03:04", DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm"))
                        .withHour(9));
    }
}
