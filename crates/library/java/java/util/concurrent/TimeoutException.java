package java.util.concurrent;

/** The wait ran out. */
public class TimeoutException extends Exception {
    public TimeoutException() {}
    public TimeoutException(String message) { super(message); }
}
