package java.lang.reflect;

/** Wraps a checked exception that a proxy's method does not declare. */
public class UndeclaredThrowableException extends RuntimeException {
    public UndeclaredThrowableException(Throwable cause) { this(cause, null); }
    public UndeclaredThrowableException(Throwable cause, String message) { super(message, cause); }

    public Throwable getUndeclaredThrowable() { return getCause(); }
}
