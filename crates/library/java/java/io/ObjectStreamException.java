package java.io;

import heaplab.Since;

/** An object could not be written or read. */
public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException() {}
    protected ObjectStreamException(String message) { super(message); }
    @Since(19) protected ObjectStreamException(Throwable cause) { super(cause); }
}
