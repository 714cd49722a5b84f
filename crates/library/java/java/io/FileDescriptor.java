package java.io;

import heaplab.Disk;
import heaplab.Vm;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;

/** An open file and the place in it, or one of the three standard streams. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(null, 0);
    public static final FileDescriptor out = new FileDescriptor(null, 1),
            err = new FileDescriptor(null, 2);

    private final String path;
    long position;
    boolean isOpen = true, isReadOnly;

    FileDescriptor(String path, long position) {
        this.path = path;
        this.position = position;
    }

    static FileNotFoundException missing(File file) {
        return new FileNotFoundException(file + (file.isDirectory() ? " (Is a directory)"
                : " (No such file or directory)"));
    }

    public boolean valid() { return isOpen; }

    private void check(byte[] bytes, int offset, int length) throws IOException {
        Vm.checkRange(offset, length, bytes.length);
        if (!isOpen) throw new IOException("Stream Closed");
    }

    int available() { return path == null ? 0 : (int) Math.max(Disk.length(path) - position, 0); }

    int read(byte[] bytes, int offset, int length) throws IOException {
        check(bytes, offset, length);
        int count = length == 0 ? 0 : Disk.read(path, position, bytes, offset, length);
        if (count > 0) position += count;
        return count;
    }

    void write(byte[] bytes, int offset, int length) throws IOException {
        check(bytes, offset, length);
        if (isReadOnly) throw new IOException("Bad file descriptor");
        Disk.write(path, position, bytes, offset, length);
        if (path != null) position += length;
    }

    FileChannel channel() {
        return new FileChannel() {
            public boolean isOpen() { return isOpen; }
            public void close() { isOpen = false; }
            public long size() { return path == null ? 0 : Disk.length(path); }
            public long position() { return position; }
            public int read(ByteBuffer target, long at) throws IOException {
                return new FileDescriptor(path, at).channel().read(target);
            }
            public int write(ByteBuffer source, long at) throws IOException {
                return new FileDescriptor(path, at).channel().write(source);
            }

            public FileChannel position(long at) {
                position = at;
                return this;
            }

            public int read(ByteBuffer target) throws IOException {
                return Channels.newChannel(new FileInputStream(FileDescriptor.this)).read(target);
            }

            public int write(ByteBuffer source) throws IOException {
                return Channels.newChannel(new FileOutputStream(FileDescriptor.this)).write(source);
            }
        };
    }
}
