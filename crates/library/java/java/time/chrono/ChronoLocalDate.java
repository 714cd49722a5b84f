package java.time.chrono;

import java.time.temporal.Temporal;

/** A date that can be compared with another. */
public interface ChronoLocalDate extends Temporal, Comparable<ChronoLocalDate> {
    long toEpochDay();
    int compareTo(ChronoLocalDate other);
}
