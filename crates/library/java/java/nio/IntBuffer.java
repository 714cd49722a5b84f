package java.nio;

import heaplab.Since;
import heaplab.Vm;
import java.util.Objects;

/** A buffer of ints in an array. */
public abstract class IntBuffer extends Buffer {
    private final int[] hb;

    IntBuffer(int[] hb) {
        super(hb.length);
        this.hb = hb;
    }

    public static IntBuffer allocate(int capacity) { return wrap(new int[checked(capacity)]); }
    public static IntBuffer wrap(int[] values) { return new IntBuffer(values) {}; }
    public boolean isDirect() { return false; }
    public boolean isReadOnly() { return false; }
    public final int[] array() { return hb; }
    public int get() { return hb[nextGet(1)]; }
    public int get(int index) { return hb[Objects.checkIndex(index, limit())]; }
    public IntBuffer put(int value) { return put(nextPut(1), value); }
    public final IntBuffer put(int[] values) { return put(wrap(values)); }

    public IntBuffer get(int[] values) {
        System.arraycopy(hb, nextGet(values.length), values, 0, values.length);
        return this;
    }

    public IntBuffer put(int index, int value) {
        hb[Objects.checkIndex(index, limit())] = value;
        return this;
    }

    public IntBuffer put(IntBuffer source) {
        int count = source.remaining(), at = nextPut(count);
        System.arraycopy(source.hb, source.nextGet(count), hb, at, count);
        return this;
    }

    public String toString() {
        return "java.nio.HeapIntBuffer[pos=" + position() + " lim=" + limit() + " cap="
                + capacity() + "]";
    }

    @Since(13) public IntBuffer put(int index, int[] values) {
        Vm.checkRange(index, values.length, limit());
        System.arraycopy(values, 0, hb, index, values.length);
        return this;
    }
}
