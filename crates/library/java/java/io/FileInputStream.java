package java.io;

import java.nio.channels.FileChannel;

/** Reads a file. */
public class FileInputStream extends InputStream {
    private final FileDescriptor fd;

    public FileInputStream(FileDescriptor fd) { this.fd = fd; }
    public FileInputStream(String path) throws FileNotFoundException { this(new File(path)); }
    public FileInputStream(File file) throws FileNotFoundException {
        this(new FileDescriptor(file.getPath(), 0));
        if (!file.isFile()) throw FileDescriptor.missing(file);
    }

    public int read() throws IOException { return readOne(); }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return fd.read(bytes, offset, length);
    }
    public int available() throws IOException { return fd.available(); }
    public void close() throws IOException { fd.isOpen = false; }
    public FileChannel getChannel() { return fd.channel(); }
}
