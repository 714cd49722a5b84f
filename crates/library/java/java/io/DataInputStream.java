package java.io;

/** Reads primitive values from a stream, high byte first. */
public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) { super(in); }

    private long read(int size) throws IOException {
        long bits = 0;
        while (size-- > 0) bits = bits << 8 | readUnsignedByte();
        return bits;
    }

    public final int readUnsignedByte() throws IOException {
        int value = in.read();
        if (value < 0) throw new EOFException();
        return value;
    }

    public final int readUnsignedShort() throws IOException { return readChar(); }
    public final boolean readBoolean() throws IOException { return read(1) != 0; }
    public final byte readByte() throws IOException { return (byte) read(1); }
    public final char readChar() throws IOException { return (char) read(2); }
    public final short readShort() throws IOException { return (short) read(2); }
    public final int readInt() throws IOException { return (int) read(4); }
    public final long readLong() throws IOException { return read(8); }
    public final float readFloat() throws IOException {
        return Float.intBitsToFloat((int) read(4));
    }
    public final double readDouble() throws IOException { return Double.longBitsToDouble(read(8)); }
    public final int skipBytes(int count) throws IOException { return (int) in.skip(count); }
    public final void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }
    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        if (in.readNBytes(bytes, offset, length) < length) throw new EOFException();
    }
    public final String readUTF() throws IOException { return readUTF(this); }

    /** Reads the "modified UTF-8" that class files also use. */
    public static final String readUTF(DataInput in) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            int c = in.readUnsignedByte(), more = c < 0x80 ? 0 : c < 0xe0 ? 1 : 2;
            if (more > 0) c &= 0x3f >> more;
            for (; more > 0; more--, left--) c = c << 6 | in.readByte() & 0x3f;
            text.append((char) c);
        }
        return text.toString();
    }

    @Deprecated public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int c;
        while ((c = in.read()) >= 0 && c != '\n') if (c != '\r') line.append((char) c);
        return c < 0 && line.length() == 0 ? null : line.toString();
    }
}
