package java.lang.reflect;

import heaplab.Since;

/** A module does not open this member to reflection. */
@Since(9)
public class InaccessibleObjectException extends RuntimeException {
    public InaccessibleObjectException() {}
    public InaccessibleObjectException(String message) { super(message); }
}
