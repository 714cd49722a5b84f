package java.io;

import heaplab.Vm;
import java.nio.CharBuffer;
import java.util.Objects;

/** A source of chars. */
public abstract class Reader implements Readable, Closeable {
    protected Object lock = this;

    protected Reader() {}
    protected Reader(Object lock) { this.lock = Objects.requireNonNull(lock); }

    public abstract int read(char[] chars, int offset, int length) throws IOException;
    public abstract void close() throws IOException;
    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }
    public boolean ready() throws IOException { return false; }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 1 ? -1 : one[0];
    }

    public int read(CharBuffer target) throws IOException {
        int count = read(target.array(), target.position(), target.remaining());
        if (count > 0) target.position(target.position() + count);
        return count;
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && read() >= 0) done++;
        return done;
    }

    /** Fills an array by read(), for as long as that would not block. */
    final int readEach(char[] chars, int offset, int length) throws IOException {
        Vm.checkRange(offset, length, chars.length);
        int count = 0;
        for (int c; count < length && (count == 0 || ready()) && (c = read()) >= 0; ) {
            chars[offset + count++] = (char) c;
        }
        return count == 0 && length > 0 ? -1 : count;
    }
}
