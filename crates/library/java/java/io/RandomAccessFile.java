package java.io;

import heaplab.Disk;
import java.nio.channels.FileChannel;

/** Reads and writes a file at any place. */
public class RandomAccessFile implements DataOutput, DataInput, Closeable {
    private final File file;
    private final FileDescriptor fd;
    private final DataInputStream in;
    private final DataOutputStream out;

    public RandomAccessFile(String path, String mode) throws FileNotFoundException {
        this(new File(path), mode);
    }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        if (!mode.matches("r|rw[sd]?")) {
            throw new IllegalArgumentException("Illegal mode \"" + mode
                    + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        }
        boolean isReadOnly = mode.equals("r");
        if (!file.isFile() && (isReadOnly || !Disk.create(file.getPath(), false))) {
            throw FileDescriptor.missing(file);
        }
        this.file = file;
        fd = new FileDescriptor(file.getPath(), 0);
        fd.isReadOnly = isReadOnly;
        in = new DataInputStream(new FileInputStream(fd));
        out = new DataOutputStream(new FileOutputStream(fd));
    }

    public final FileChannel getChannel() { return fd.channel(); }
    public long length() throws IOException { return file.length(); }
    public long getFilePointer() throws IOException { return fd.position; }
    public void close() throws IOException { in.close(); }

    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        fd.position = position;
    }

    public int read() throws IOException { return in.read(); }
    public int read(byte[] bytes) throws IOException { return in.read(bytes); }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    public int skipBytes(int count) throws IOException { return in.skipBytes(count); }
    public final void readFully(byte[] bytes) throws IOException { in.readFully(bytes); }
    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        in.readFully(bytes, offset, length);
    }

    public final boolean readBoolean() throws IOException { return in.readBoolean(); }
    public final byte readByte() throws IOException { return in.readByte(); }
    public final short readShort() throws IOException { return in.readShort(); }
    public final char readChar() throws IOException { return in.readChar(); }
    public final int readInt() throws IOException { return in.readInt(); }
    public final long readLong() throws IOException { return in.readLong(); }
    public final float readFloat() throws IOException { return in.readFloat(); }
    public final double readDouble() throws IOException { return in.readDouble(); }
    public final int readUnsignedByte() throws IOException { return in.readUnsignedByte(); }
    public final int readUnsignedShort() throws IOException { return in.readUnsignedShort(); }
    public final String readLine() throws IOException { return in.readLine(); }
    public final String readUTF() throws IOException { return in.readUTF(); }

    public void write(int value) throws IOException { out.write(value); }
    public void write(byte[] bytes) throws IOException { out.write(bytes); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }

    public final void writeBoolean(boolean value) throws IOException { out.writeBoolean(value); }
    public final void writeInt(int value) throws IOException { out.writeInt(value); }
    public final void writeLong(long value) throws IOException { out.writeLong(value); }
    public final void writeFloat(float value) throws IOException { out.writeFloat(value); }
    public final void writeDouble(double value) throws IOException { out.writeDouble(value); }
    public final void writeByte(int value) throws IOException { out.writeByte(value); }
    public final void writeShort(int value) throws IOException { out.writeShort(value); }
    public final void writeChar(int value) throws IOException { out.writeChar(value); }
    public final void writeBytes(String value) throws IOException { out.writeBytes(value); }
    public final void writeChars(String value) throws IOException { out.writeChars(value); }
    public final void writeUTF(String value) throws IOException { out.writeUTF(value); }
}
