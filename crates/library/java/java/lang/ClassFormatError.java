package java.lang;

/** The bytes are not a class file. */
public class ClassFormatError extends LinkageError {
    public ClassFormatError() {}
    public ClassFormatError(String message) { super(message); }
}
