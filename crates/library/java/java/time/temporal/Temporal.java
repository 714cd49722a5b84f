package java.time.temporal;

/** A date, a time or an instant that can be measured from. */
public interface Temporal extends TemporalAccessor {}
