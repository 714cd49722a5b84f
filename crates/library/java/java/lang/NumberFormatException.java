package java.lang;

/** Text is not a number of the type asked for. */
public class NumberFormatException extends IllegalArgumentException {
    public NumberFormatException() {}
    public NumberFormatException(String message) { super(message); }
}
