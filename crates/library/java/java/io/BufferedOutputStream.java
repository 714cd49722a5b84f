package java.io;

/** Holds bytes back in an array, of 8 kB unless told otherwise. */
public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) { this(out, 8192); }
    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }

    public synchronized void write(int value) throws IOException {
        if (count == buf.length) flush();
        buf[count++] = (byte) value;
    }

    public synchronized void flush() throws IOException {
        if (count > 0) out.write(buf, 0, count);
        count = 0;
        out.flush();
    }
}
