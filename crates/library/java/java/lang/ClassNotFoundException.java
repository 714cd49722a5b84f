package java.lang;

/** A loader was asked for a class that it does not have. */
public class ClassNotFoundException extends ReflectiveOperationException {
    public ClassNotFoundException() {}
    public ClassNotFoundException(String message) { super(message); }
    public ClassNotFoundException(String message, Throwable cause) { super(message, cause); }

    public Throwable getException() { return getCause(); }
}
