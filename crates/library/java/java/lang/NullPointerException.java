package java.lang;

/** Null was used where an object is needed. */
public class NullPointerException extends RuntimeException {
    public NullPointerException() {}
    public NullPointerException(String message) { super(message); }
}
