package java.lang;

/** An invokedynamic instruction could not be linked. */
public class BootstrapMethodError extends LinkageError {
    public BootstrapMethodError() {}
    public BootstrapMethodError(String message) { super(message); }
    public BootstrapMethodError(String message, Throwable cause) { super(message, cause); }
    public BootstrapMethodError(Throwable cause) { super(String.valueOf(cause), cause); }
}
