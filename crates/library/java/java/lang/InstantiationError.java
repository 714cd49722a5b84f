package java.lang;

/** Bytecode tried to make an object of an abstract class. */
public class InstantiationError extends IncompatibleClassChangeError {
    public InstantiationError() {}
    public InstantiationError(String message) { super(message); }
}
