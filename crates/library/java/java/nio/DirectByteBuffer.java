package java.nio;

import heaplab.DirectMemory;
import sun.misc.Unsafe;
import sun.nio.ch.DirectBuffer;

/**
 * A small object on the heap that owns bytes outside it. They are freed only when a collection
 * finds this object dead and its cleaner runs.
 */
class DirectByteBuffer extends ByteBuffer implements DirectBuffer {
    private static final Unsafe unsafe = Unsafe.getUnsafe();

    /** A view keeps the buffer that owns its bytes alive. */
    private final Object att;
    private final sun.misc.Cleaner cleaner;

    /** It must not refer to the buffer, which could then never die. */
    private static class Deallocator implements Runnable {
        private final long address;
        private final int capacity;

        Deallocator(long address, int capacity) {
            this.address = address;
            this.capacity = capacity;
        }

        public void run() {
            unsafe.freeMemory(address);
            DirectMemory.POOL.release(capacity);
        }
    }

    DirectByteBuffer(int capacity) {
        super(null, 0, capacity);
        DirectMemory.POOL.reserve(capacity);
        address = unsafe.allocateMemory(Math.max(capacity, 1));
        unsafe.setMemory(address, capacity, (byte) 0);
        cleaner = sun.misc.Cleaner.create(this, new Deallocator(address, capacity));
        att = null;
    }

    private DirectByteBuffer(DirectByteBuffer owner, int start, int capacity) {
        super(null, 0, capacity);
        address = owner.address + start;
        cleaner = null;
        att = owner;
    }

    byte load(int index) { return unsafe.getByte(address + index); }
    void store(int index, byte value) { unsafe.putByte(address + index, value); }
    ByteBuffer view(int start, int capacity) { return new DirectByteBuffer(this, start, capacity); }
    public long address() { return address; }
    public Object attachment() { return att; }
    public sun.misc.Cleaner cleaner() { return cleaner; }
}
