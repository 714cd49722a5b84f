package java.io;

/** A thread was interrupted while it waited for input or output. */
public class InterruptedIOException extends IOException {
    public InterruptedIOException() {}
    public InterruptedIOException(String message) { super(message); }
}
