package java.nio.file;

/** A folder still holds files. */
public class DirectoryNotEmptyException extends FileSystemException {
    public DirectoryNotEmptyException(String message) { super(message); }
}
