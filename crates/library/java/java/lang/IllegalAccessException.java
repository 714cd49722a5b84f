package java.lang;

/** Reflection reached for a member that its caller may not use. */
public class IllegalAccessException extends ReflectiveOperationException {
    public IllegalAccessException() {}
    public IllegalAccessException(String message) { super(message); }
}
