package java.util;

/** A Scanner's next token is not of the type asked for. */
public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}
    public InputMismatchException(String message) { super(message); }
}
