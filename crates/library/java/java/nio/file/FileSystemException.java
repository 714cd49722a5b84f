package java.nio.file;

import java.io.IOException;

/** An operation on a file failed. */
public class FileSystemException extends IOException {
    public FileSystemException(String message) { super(message); }
}
