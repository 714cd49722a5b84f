package java.io;

import heaplab.Disk;
import java.nio.channels.FileChannel;

/** Writes a file. */
public class FileOutputStream extends OutputStream {
    private final FileDescriptor fd;

    public FileOutputStream(FileDescriptor fd) { this.fd = fd; }
    public FileOutputStream(String path) throws FileNotFoundException { this(path, false); }
    public FileOutputStream(String path, boolean append) throws FileNotFoundException {
        this(new File(path), append);
    }
    public FileOutputStream(File file) throws FileNotFoundException { this(file, false); }
    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        if (!append && file.isFile()) file.delete();
        if (!file.isFile() && !Disk.create(file.getPath(), false)) {
            throw FileDescriptor.missing(file);
        }
        fd = new FileDescriptor(file.getPath(), file.length());
    }

    public void write(int value) throws IOException { write(new byte[] {(byte) value}); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        fd.write(bytes, offset, length);
    }
    public void close() throws IOException { fd.isOpen = false; }
    public FileChannel getChannel() { return fd.channel(); }
}
