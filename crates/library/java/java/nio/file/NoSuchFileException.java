package java.nio.file;

/** There is no such file. */
public class NoSuchFileException extends FileSystemException {
    public NoSuchFileException(String message) { super(message); }
}
