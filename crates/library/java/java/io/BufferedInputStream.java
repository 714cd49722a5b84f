package java.io;

import java.util.Arrays;

/** Reads ahead into an array, of 8 kB unless told otherwise. */
public class BufferedInputStream extends FilterInputStream {
    protected volatile byte[] buf;
    protected int count, pos, markpos = -1;

    public BufferedInputStream(InputStream in) { this(in, 8192); }
    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }

    private boolean fill() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        if (pos < count) return true;
        if (markpos < 0) pos = 0;
        else if (pos == buf.length) buf = Arrays.copyOf(buf, pos * 2);
        count = pos + Math.max(in.read(buf, pos, buf.length - pos), 0);
        return pos < count;
    }

    public synchronized int read() throws IOException { return fill() ? buf[pos++] & 0xff : -1; }

    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        if (length > 0 && !fill()) return -1;
        int taken = Math.min(length, count - pos);
        System.arraycopy(buf, pos, bytes, offset, taken);
        pos += taken;
        if (taken == length || in.available() == 0) return taken;
        return taken + Math.max(in.read(bytes, offset + taken, markpos < 0 ? length - taken : 0),
                0);
    }

    public int available() throws IOException { return count - pos + in.available(); }
    public boolean markSupported() { return true; }
    public void mark(int limit) { markpos = pos; }

    public void reset() throws IOException {
        if (markpos < 0) throw new IOException("Resetting to invalid mark");
        pos = markpos;
    }

    public void close() throws IOException {
        buf = null;
        in.close();
    }
}
