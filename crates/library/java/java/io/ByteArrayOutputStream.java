package java.io;

import heaplab.Since;
import heaplab.Vm;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Gathers bytes in an array that doubles when full. reset() keeps the array. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }
    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    private void ensureCapacity(int needed) {
        if (needed > buf.length) buf = Arrays.copyOf(buf, Math.max(needed, buf.length * 2));
    }

    public synchronized void write(int value) {
        ensureCapacity(count + 1);
        buf[count++] = (byte) value;
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        Vm.checkRange(offset, length, bytes.length);
        ensureCapacity(count + length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    @Since(11) public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }
    public void writeTo(OutputStream out) throws IOException { out.write(buf, 0, count); }
    public void reset() { count = 0; }
    public int size() { return count; }
    public byte[] toByteArray() { return Arrays.copyOf(buf, count); }
    public String toString() { return new String(buf, 0, count); }
    public String toString(String charset) throws UnsupportedEncodingException {
        return new String(buf, 0, count, charset);
    }
    @Since(10) public String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }
    @Deprecated public String toString(int high) { return new String(buf, high, 0, count); }
}
