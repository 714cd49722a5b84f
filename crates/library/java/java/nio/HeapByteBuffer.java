package java.nio;

/** A buffer over an ordinary array. */
class HeapByteBuffer extends ByteBuffer {
    HeapByteBuffer(byte[] bytes, int offset, int capacity) { super(bytes, offset, capacity); }

    byte load(int index) { return hb[offset + index]; }
    void store(int index, byte value) { hb[offset + index] = value; }
    ByteBuffer view(int start, int capacity) {
        return new HeapByteBuffer(hb, offset + start, capacity);
    }
}
