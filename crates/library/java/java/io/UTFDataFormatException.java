package java.io;

/** Text is too long for writeUTF, or was not written by it. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}
    public UTFDataFormatException(String message) { super(message); }
}
