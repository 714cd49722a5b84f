package java.time.chrono;

import java.time.LocalTime;
import java.time.temporal.Temporal;

/** A date and time that can be compared with another. */
public interface ChronoLocalDateTime<D extends ChronoLocalDate>
        extends Temporal, Comparable<ChronoLocalDateTime<?>> {
    D toLocalDate();
    LocalTime toLocalTime();
    int compareTo(ChronoLocalDateTime<?> other);
}
