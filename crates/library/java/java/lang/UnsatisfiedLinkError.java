package java.lang;

/** A native method has no code. */
public class UnsatisfiedLinkError extends LinkageError {
    public UnsatisfiedLinkError() {}
    public UnsatisfiedLinkError(String message) { super(message); }
}
