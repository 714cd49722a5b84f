package java.nio.file;

/** The file is already there. */
public class FileAlreadyExistsException extends FileSystemException {
    public FileAlreadyExistsException(String message) { super(message); }
}
