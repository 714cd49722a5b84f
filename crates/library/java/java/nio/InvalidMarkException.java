package java.nio;

/** A buffer has no mark to return to. */
public class InvalidMarkException extends IllegalStateException {
    public InvalidMarkException() {}
}
