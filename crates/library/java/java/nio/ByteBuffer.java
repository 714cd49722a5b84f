package java.nio;

import heaplab.Since;
import heaplab.Vm;

/** A buffer of bytes, which lie in an array on the heap or, if it is direct, outside the heap. */
public abstract class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    final byte[] hb;
    final int offset;
    boolean isReadOnly;
    boolean bigEndian = true;

    ByteBuffer(byte[] hb, int offset, int capacity) {
        super(capacity);
        this.hb = hb;
        this.offset = offset;
    }

    abstract byte load(int index);
    abstract void store(int index, byte value);
    /** A new buffer over some of the same bytes. */
    abstract ByteBuffer view(int start, int capacity);

    public static ByteBuffer allocateDirect(int capacity) { return new DirectByteBuffer(capacity); }
    public static ByteBuffer allocate(int capacity) { return wrap(new byte[checked(capacity)]); }
    public static ByteBuffer wrap(byte[] bytes) {
        return new HeapByteBuffer(bytes, 0, bytes.length);
    }

    public static ByteBuffer wrap(byte[] bytes, int offset, int length) {
        Vm.checkRange(offset, length, bytes.length);
        return wrap(bytes).limit(offset + length).position(offset);
    }

    public boolean isDirect() { return hb == null; }
    public boolean isReadOnly() { return isReadOnly; }
    public final boolean hasArray() { return hb != null && !isReadOnly; }
    public final int arrayOffset() { return offset; }
    public final ByteOrder order() {
        return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    public final ByteBuffer order(ByteOrder order) {
        bigEndian = order == ByteOrder.BIG_ENDIAN;
        return this;
    }

    public final byte[] array() {
        if (hb == null) throw new UnsupportedOperationException();
        if (isReadOnly) throw new ReadOnlyBufferException();
        return hb;
    }

    @Since(9) public ByteBuffer position(int at) { return (ByteBuffer) super.position(at); }
    @Since(9) public ByteBuffer limit(int at) { return (ByteBuffer) super.limit(at); }
    @Since(9) public ByteBuffer mark() { return (ByteBuffer) super.mark(); }
    @Since(9) public ByteBuffer reset() { return (ByteBuffer) super.reset(); }
    @Since(9) public ByteBuffer clear() { return (ByteBuffer) super.clear(); }
    @Since(9) public ByteBuffer flip() { return (ByteBuffer) super.flip(); }
    @Since(9) public ByteBuffer rewind() { return (ByteBuffer) super.rewind(); }
    public ByteBuffer slice() { return slice(position(), remaining()); }

    @Since(13) public ByteBuffer slice(int start, int length) {
        Vm.checkRange(start, length, limit());
        ByteBuffer slice = view(start, length);
        slice.isReadOnly = isReadOnly;
        return slice;
    }

    public ByteBuffer duplicate() {
        ByteBuffer twin = view(0, capacity()).limit(limit()).position(position());
        twin.mark = mark;
        twin.isReadOnly = isReadOnly;
        return twin;
    }

    public ByteBuffer asReadOnlyBuffer() {
        ByteBuffer twin = duplicate();
        twin.isReadOnly = true;
        return twin;
    }

    public ByteBuffer compact() {
        ByteBuffer rest = slice();
        return clear().put(rest);
    }

    private long read(int index, int size) {
        Vm.checkRange(index, size, limit());
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << 8 | load(index + (bigEndian ? i : size - 1 - i)) & 0xff;
        }
        return bits;
    }

    private ByteBuffer write(int index, int size, long bits) {
        if (isReadOnly) throw new ReadOnlyBufferException();
        Vm.checkRange(index, size, limit());
        for (int i = 0; i < size; i++) {
            store(index + (bigEndian ? size - 1 - i : i), (byte) (bits >> 8 * i));
        }
        return this;
    }

    public ByteBuffer get(byte[] target) { return get(target, 0, target.length); }
    public ByteBuffer get(byte[] target, int at, int length) {
        return get(nextGet(length), target, at, length);
    }
    @Since(13) public ByteBuffer get(int index, byte[] target) {
        return get(index, target, 0, target.length);
    }

    @Since(13) public ByteBuffer get(int index, byte[] target, int at, int length) {
        Vm.checkRange(at, length, target.length);
        for (int i = 0; i < length; i++) target[at + i] = get(index + i);
        return this;
    }

    public final ByteBuffer put(byte[] source) { return put(source, 0, source.length); }
    public ByteBuffer put(byte[] source, int at, int length) {
        return put(wrap(source, at, length));
    }
    @Since(13) public ByteBuffer put(int index, byte[] source) {
        return put(index, source, 0, source.length);
    }
    @Since(13) public ByteBuffer put(int index, byte[] source, int at, int length) {
        return put(index, wrap(source), at, length);
    }

    public ByteBuffer put(ByteBuffer source) {
        int length = source.remaining();
        return put(nextPut(length), source, source.nextGet(length), length);
    }

    @Since(16) public ByteBuffer put(int index, ByteBuffer source, int at, int length) {
        for (int i = 0; i < length; i++) put(index + i, source.get(at + i));
        return this;
    }

    public byte get(int index) { return (byte) read(index, 1); }
    public ByteBuffer put(int index, byte value) { return write(index, 1, value); }
    public char getChar(int index) { return (char) read(index, 2); }
    public ByteBuffer putChar(int index, char value) { return write(index, 2, value); }
    public short getShort(int index) { return (short) read(index, 2); }
    public ByteBuffer putShort(int index, short value) { return write(index, 2, value); }
    public int getInt(int index) { return (int) read(index, 4); }
    public ByteBuffer putInt(int index, int value) { return write(index, 4, value); }
    public long getLong(int index) { return read(index, 8); }
    public ByteBuffer putLong(int index, long value) { return write(index, 8, value); }
    public float getFloat(int index) { return Float.intBitsToFloat((int) read(index, 4)); }
    public ByteBuffer putFloat(int index, float value) {
        return write(index, 4, Float.floatToRawIntBits(value));
    }
    public double getDouble(int index) { return Double.longBitsToDouble(read(index, 8)); }
    public ByteBuffer putDouble(int index, double value) {
        return write(index, 8, Double.doubleToRawLongBits(value));
    }

    public byte get() { return get(nextGet(1)); }
    public ByteBuffer put(byte value) { return put(nextPut(1), value); }
    public char getChar() { return getChar(nextGet(2)); }
    public ByteBuffer putChar(char value) { return putChar(nextPut(2), value); }
    public short getShort() { return getShort(nextGet(2)); }
    public ByteBuffer putShort(short value) { return putShort(nextPut(2), value); }
    public int getInt() { return getInt(nextGet(4)); }
    public ByteBuffer putInt(int value) { return putInt(nextPut(4), value); }
    public long getLong() { return getLong(nextGet(8)); }
    public ByteBuffer putLong(long value) { return putLong(nextPut(8), value); }
    public float getFloat() { return getFloat(nextGet(4)); }
    public ByteBuffer putFloat(float value) { return putFloat(nextPut(4), value); }
    public double getDouble() { return getDouble(nextGet(8)); }
    public ByteBuffer putDouble(double value) { return putDouble(nextPut(8), value); }

    public boolean equals(Object other) {
        return other instanceof ByteBuffer && compareTo((ByteBuffer) other) == 0;
    }
    public String toString() {
        return getClass().getName() + "[pos=" + position() + " lim=" + limit() + " cap="
                + capacity() + "]";
    }

    public int hashCode() {
        int sum = 1;
        for (int i = limit() - 1; i >= position(); i--) sum = 31 * sum + get(i);
        return sum;
    }

    public int compareTo(ByteBuffer other) {
        for (int i = 0; i < remaining() && i < other.remaining(); i++) {
            int difference = get(position() + i) - other.get(other.position() + i);
            if (difference != 0) return difference;
        }
        return remaining() - other.remaining();
    }
}
