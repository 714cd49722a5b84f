package java.lang.reflect;

/** Wraps what a method threw when reflection called it. */
public class InvocationTargetException extends ReflectiveOperationException {
    protected InvocationTargetException() { this(null); }
    public InvocationTargetException(Throwable cause) { this(cause, null); }
    public InvocationTargetException(Throwable cause, String message) { super(message, cause); }

    public Throwable getTargetException() { return getCause(); }
}
