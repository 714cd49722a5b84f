package java.nio;

import heaplab.Vm;

/** A fixed run of elements, with a position that moves towards a limit. */
public abstract class Buffer {
    int mark = -1;
    private int position, limit;
    private final int capacity;
    /** Where a direct buffer's bytes are. */
    long address;

    Buffer(int capacity) { limit = this.capacity = checked(capacity); }

    static int checked(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException(Vm.jdk() == 8 ? null
                    : "capacity < 0: (" + capacity + " < 0)");
        }
        return capacity;
    }

    public abstract boolean isDirect();
    public abstract boolean isReadOnly();
    public final int capacity() { return capacity; }
    public final int position() { return position; }
    public final int limit() { return limit; }
    public final int remaining() { return limit - position; }
    public final boolean hasRemaining() { return position < limit; }
    public Buffer mark() { return set(position, position, limit); }
    public Buffer clear() { return set(-1, 0, capacity); }
    public Buffer flip() { return set(-1, 0, position); }
    public Buffer rewind() { return set(-1, 0, limit); }
    public Buffer position(int at) {
        return set(mark, within("newPosition", at, "limit", limit), limit);
    }
    public Buffer limit(int at) {
        return set(mark, Math.min(position, at), within("newLimit", at, "capacity", capacity));
    }

    private static int within(String name, int at, String bound, int most) {
        if (at >= 0 && at <= most) return at;
        throw new IllegalArgumentException(Vm.jdk() == 8 ? null
                : at < 0 ? name + " < 0: (" + at + " < 0)"
                : name + " > " + bound + ": (" + at + " > " + most + ")");
    }

    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return set(mark, mark, limit);
    }

    private Buffer set(int mark, int position, int limit) {
        if (position < 0 || position > limit || limit > capacity) {
            throw new IllegalArgumentException();
        }
        this.mark = mark > position ? -1 : mark;
        this.position = position;
        this.limit = limit;
        return this;
    }

    final int nextGet(int count) {
        if (count > remaining()) throw new BufferUnderflowException();
        return (position += count) - count;
    }

    final int nextPut(int count) {
        if (isReadOnly()) throw new ReadOnlyBufferException();
        if (count > remaining()) throw new BufferOverflowException();
        return nextGet(count);
    }
}
