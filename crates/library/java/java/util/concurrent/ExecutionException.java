package java.util.concurrent;

/** A task failed; the cause says how. */
public class ExecutionException extends Exception {
    protected ExecutionException() {}
    protected ExecutionException(String message) { super(message); }
    public ExecutionException(Throwable cause) { super(cause); }
    public ExecutionException(String message, Throwable cause) { super(message, cause); }
}
