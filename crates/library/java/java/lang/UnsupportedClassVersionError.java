package java.lang;

/** The class file is for a newer JDK. */
public class UnsupportedClassVersionError extends ClassFormatError {
    public UnsupportedClassVersionError() {}
    public UnsupportedClassVersionError(String message) { super(message); }
}
