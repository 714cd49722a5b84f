package java.io;

/** Reads the bytes that another thread writes. */
public class PipedInputStream extends InputStream {
    final Pipe pipe;

    public PipedInputStream() { this(1024); }
    public PipedInputStream(int size) { pipe = new Pipe(size); }
    public PipedInputStream(PipedOutputStream source) throws IOException {
        this();
        connect(source);
    }

    public void connect(PipedOutputStream source) throws IOException { source.connect(this); }
    public int read() throws IOException { return pipe.take(); }
    public void close() throws IOException { pipe.close(); }
    public int available() throws IOException { return pipe.size(); }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, Math.min(length, 1));
        while (count > 0 && count < length && available() > 0) {
            bytes[offset + count++] = (byte) read();
        }
        return count;
    }
}
