package java.lang.invoke;

/** A lambda does not fit its interface. */
public class LambdaConversionException extends Exception {
    public LambdaConversionException() {}
    public LambdaConversionException(String message) { super(message); }
    public LambdaConversionException(String message, Throwable cause) { super(message, cause); }
    public LambdaConversionException(Throwable cause) { super(cause); }
}
