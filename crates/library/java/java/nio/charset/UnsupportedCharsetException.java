package java.nio.charset;

/** There is no charset of this name. */
public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String message) { super(message); }
}
