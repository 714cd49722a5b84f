package java.io;

/** A class cannot be used to read an object. */
public class InvalidClassException extends ObjectStreamException {
    public InvalidClassException(String message) { super(message); }
}
