package java.io;

/** An object could not be written or read. */
public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException() {}
    protected ObjectStreamException(String message) { super(message); }
}
