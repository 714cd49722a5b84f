package java.time.temporal;

import java.time.Duration;

/** A unit of time. */
public interface TemporalUnit {
    Duration getDuration();
    long between(Temporal from, Temporal to);
}
