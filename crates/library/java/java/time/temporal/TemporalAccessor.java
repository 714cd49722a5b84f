package java.time.temporal;

/** A date, a time or an instant that can be read. */
public interface TemporalAccessor {}
