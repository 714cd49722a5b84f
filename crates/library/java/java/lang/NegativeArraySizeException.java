package java.lang;

/** An array of fewer than no elements was asked for. */
public class NegativeArraySizeException extends RuntimeException {
    public NegativeArraySizeException() {}
    public NegativeArraySizeException(String message) { super(message); }
}
