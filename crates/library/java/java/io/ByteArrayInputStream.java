package java.io;

import heaplab.Since;
import java.util.Arrays;

/** Reads from an array, which it does not copy. */
public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos, mark, count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }
    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = mark = offset;
        count = Math.min(offset + length, bytes.length);
    }

    public int read() { return pos < count ? buf[pos++] & 0xff : -1; }

    public int read(byte[] bytes, int offset, int length) {
        if (pos >= count) return -1;
        System.arraycopy(buf, pos, bytes, offset, Math.min(length, available()));
        return (int) skip(length);
    }

    public long skip(long wanted) {
        int taken = (int) Math.max(Math.min(wanted, available()), 0);
        pos += taken;
        return taken;
    }

    @Since(9) public byte[] readAllBytes() { return Arrays.copyOfRange(buf, pos, pos = count); }
    public int available() { return count - pos; }
    public boolean markSupported() { return true; }
    public void mark(int limit) { mark = pos; }
    public void reset() { pos = mark; }
}
