package java.io;

/** The input ended too soon. */
public class EOFException extends IOException {
    public EOFException() {}
    public EOFException(String message) { super(message); }
}
