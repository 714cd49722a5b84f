package java.lang;

/** Bytecode names a method that is not there. */
public class NoSuchMethodError extends IncompatibleClassChangeError {
    public NoSuchMethodError() {}
    public NoSuchMethodError(String message) { super(message); }
}
