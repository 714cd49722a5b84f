package java.lang;

/** A class that code names is missing, or failed to initialize. */
public class NoClassDefFoundError extends LinkageError {
    public NoClassDefFoundError() {}
    public NoClassDefFoundError(String message) { super(message); }
}
