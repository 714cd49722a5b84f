package java.lang;

import heaplab.Since;

/** The superclass of every record. */
@Since(16)
public abstract class Record {
    protected Record() {}

    public abstract boolean equals(Object other);
    public abstract int hashCode();
    public abstract String toString();
}
