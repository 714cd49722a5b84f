package java.lang;

/** Reflection could not make an object of this class. */
public class InstantiationException extends ReflectiveOperationException {
    public InstantiationException() {}
    public InstantiationException(String message) { super(message); }
}
