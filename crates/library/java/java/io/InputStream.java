package java.io;

import heaplab.Since;
import heaplab.Vm;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    public abstract int read() throws IOException;
    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Vm.checkRange(offset, length, bytes.length);
        int count = 0;
        for (int value; count < length && (value = read()) >= 0; ) {
            bytes[offset + count++] = (byte) value;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    /** One byte, for a subclass whose main method reads arrays. */
    final int readOne() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 1 ? -1 : one[0] & 0xff;
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && read() >= 0) done++;
        return done;
    }

    public int available() throws IOException { return 0; }
    public void close() throws IOException {}
    public boolean markSupported() { return false; }
    public void mark(int limit) {}
    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }
    @Since(9) public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    @Since(9) public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        int done = 0;
        for (int count; done < length
                && (count = read(bytes, offset + done, length - done)) >= 0; ) {
            done += count;
        }
        return done;
    }

    @Since(11) public byte[] readNBytes(int length) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        copy(all, length);
        return all.toByteArray();
    }

    @Since(9) public long transferTo(OutputStream out) throws IOException {
        return copy(out, Long.MAX_VALUE);
    }

    private long copy(OutputStream out, long most) throws IOException {
        byte[] buffer = new byte[1024];
        long done = 0;
        for (int count; (count = readNBytes(buffer, 0,
                (int) Math.min(buffer.length, most - done))) > 0; done += count) {
            out.write(buffer, 0, count);
        }
        return done;
    }
}
