package java.lang;

/** A signature names a class that cannot be found. */
public class TypeNotPresentException extends RuntimeException {
    public TypeNotPresentException(String name, Throwable cause) {
        super("Type " + name + " not present", cause);
    }
}
