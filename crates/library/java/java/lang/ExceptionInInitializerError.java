package java.lang;

/** A static initializer threw. Later uses of its class get NoClassDefFoundError. */
public class ExceptionInInitializerError extends LinkageError {
    public ExceptionInInitializerError() {}
    public ExceptionInInitializerError(String message) { super(message); }
    public ExceptionInInitializerError(Throwable cause) { super(null, cause); }

    public Throwable getException() { return getCause(); }
}
