package java.security;

/** Wraps a checked exception that a privileged action threw. */
public class PrivilegedActionException extends Exception {
    public PrivilegedActionException(Exception cause) { super(null, cause); }

    public Exception getException() { return (Exception) getCause(); }
}
