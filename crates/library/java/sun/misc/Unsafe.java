package sun.misc;

import heaplab.Since;
import heaplab.Vm;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import sun.nio.ch.DirectBuffer;

/**
 * Raw memory. A place is an object and an offset in it, or null and an address outside the heap.
 * Threads take turns, so plain access is as strong as volatile access, and fences are empty.
 * A use that would corrupt the JVM throws InternalError.
 */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();

    public static final int ARRAY_BYTE_BASE_OFFSET = theUnsafe.arrayBaseOffset(byte[].class);
    public static final int ARRAY_BYTE_INDEX_SCALE = theUnsafe.arrayIndexScale(byte[].class);
    public static final int ARRAY_INT_BASE_OFFSET = theUnsafe.arrayBaseOffset(int[].class);
    public static final int ARRAY_INT_INDEX_SCALE = theUnsafe.arrayIndexScale(int[].class);
    public static final int ARRAY_LONG_BASE_OFFSET = theUnsafe.arrayBaseOffset(long[].class);
    public static final int ARRAY_LONG_INDEX_SCALE = theUnsafe.arrayIndexScale(long[].class);
    public static final int ARRAY_OBJECT_BASE_OFFSET = theUnsafe.arrayBaseOffset(Object[].class);
    public static final int ARRAY_OBJECT_INDEX_SCALE = theUnsafe.arrayIndexScale(Object[].class);
    public static final int ADDRESS_SIZE = theUnsafe.addressSize();

    private Unsafe() {}

    public static Unsafe getUnsafe() {
        if (Vm.caller().getClassLoader() != null) throw new SecurityException("Unsafe");
        return theUnsafe;
    }

    /** These two move so many bytes, low byte first. */
    private native long load(Object base, long offset, int size);
    private native void store(Object base, long offset, int size, long bits);
    /** These two move a reference, with the collector's barriers. */
    public native Object getObject(Object base, long offset);
    public native void putObject(Object base, long offset, Object value);
    /** These three store the value if they find what is expected, in one step. */
    public final native boolean compareAndSwapInt(Object base, long at, int expected, int value);
    public final native boolean compareAndSwapLong(Object base, long at, long expected, long value);
    public final native boolean compareAndSwapObject(Object base, long at, Object expected,
            Object value);
    /** Memory outside the heap, which no collector frees. Address 0 is an empty block. */
    public native long reallocateMemory(long address, long size);
    public native void setMemory(Object base, long offset, long size, byte value);
    public native void copyMemory(Object source, long from, Object target, long to, long size);
    /** These four tell how the heap lays objects out. */
    public native long objectFieldOffset(Field field);
    public native long staticFieldOffset(Field field);
    public native int arrayBaseOffset(Class<?> type);
    public native int arrayIndexScale(Class<?> type);

    public int addressSize() { return 8; }
    public int pageSize() { return 4096; }
    public Object staticFieldBase(Field field) { return field.getDeclaringClass(); }
    public Object staticFieldBase(Class<?> type) { return type; }
    public long allocateMemory(long size) { return reallocateMemory(0, size); }
    public void freeMemory(long address) { reallocateMemory(address, 0); }
    public void setMemory(long address, long size, byte value) {
        setMemory(null, address, size, value);
    }
    public void copyMemory(long from, long to, long size) {
        copyMemory(null, from, null, to, size);
    }
    public long getAddress(long address) { return getLong(address); }
    public void putAddress(long address, long value) { putLong(address, value); }
    public Object allocateInstance(Class<?> type) throws InstantiationException {
        return Vm.allocate(type);
    }
    public void ensureClassInitialized(Class<?> type) { Vm.initialize(type); }
    public void throwException(Throwable exception) { Vm.<RuntimeException>rethrow(exception); }
    public void park(boolean isAbsolute, long time) {
        if (isAbsolute) LockSupport.parkUntil(time);
        else if (time == 0) LockSupport.park();
        else LockSupport.parkNanos(time);
    }
    public void unpark(Object thread) {
        if (thread instanceof Thread) LockSupport.unpark((Thread) thread);
    }
    @Since(9) public void invokeCleaner(ByteBuffer buffer) {
        if (!buffer.isDirect()) throw new IllegalArgumentException("buffer is non-direct");
        Cleaner cleaner = ((DirectBuffer) buffer).cleaner();
        if (cleaner == null) throw new IllegalArgumentException("duplicate or slice");
        cleaner.clean();
    }
    public void loadFence() {}
    public void storeFence() {}
    public void fullFence() {}

    public boolean getBoolean(Object base, long at) { return load(base, at, 1) != 0; }
    public void putBoolean(Object base, long at, boolean value) {
        store(base, at, 1, value ? 1 : 0);
    }
    public byte getByte(Object base, long at) { return (byte) load(base, at, 1); }
    public void putByte(Object base, long at, byte value) { store(base, at, 1, value); }
    public char getChar(Object base, long at) { return (char) load(base, at, 2); }
    public void putChar(Object base, long at, char value) { store(base, at, 2, value); }
    public short getShort(Object base, long at) { return (short) load(base, at, 2); }
    public void putShort(Object base, long at, short value) { store(base, at, 2, value); }
    public int getInt(Object base, long at) { return (int) load(base, at, 4); }
    public void putInt(Object base, long at, int value) { store(base, at, 4, value); }
    public long getLong(Object base, long at) { return load(base, at, 8); }
    public void putLong(Object base, long at, long value) { store(base, at, 8, value); }
    public float getFloat(Object base, long at) {
        return Float.intBitsToFloat((int) load(base, at, 4));
    }
    public void putFloat(Object base, long at, float value) {
        store(base, at, 4, Float.floatToRawIntBits(value));
    }
    public double getDouble(Object base, long at) {
        return Double.longBitsToDouble(load(base, at, 8));
    }
    public void putDouble(Object base, long at, double value) {
        store(base, at, 8, Double.doubleToRawLongBits(value));
    }

    public byte getByte(long address) { return getByte(null, address); }
    public void putByte(long address, byte value) { putByte(null, address, value); }
    public char getChar(long address) { return getChar(null, address); }
    public void putChar(long address, char value) { putChar(null, address, value); }
    public short getShort(long address) { return getShort(null, address); }
    public void putShort(long address, short value) { putShort(null, address, value); }
    public int getInt(long address) { return getInt(null, address); }
    public void putInt(long address, int value) { putInt(null, address, value); }
    public long getLong(long address) { return getLong(null, address); }
    public void putLong(long address, long value) { putLong(null, address, value); }
    public float getFloat(long address) { return getFloat(null, address); }
    public void putFloat(long address, float value) { putFloat(null, address, value); }
    public double getDouble(long address) { return getDouble(null, address); }
    public void putDouble(long address, double value) { putDouble(null, address, value); }

    public int getIntVolatile(Object base, long at) { return getInt(base, at); }
    public void putIntVolatile(Object base, long at, int value) { putInt(base, at, value); }
    public void putOrderedInt(Object base, long at, int value) { putInt(base, at, value); }

    public final int getAndSetInt(Object base, long at, int value) {
        int old;
        do old = getInt(base, at);
        while (!compareAndSwapInt(base, at, old, value));
        return old;
    }

    public final int getAndAddInt(Object base, long at, int delta) {
        int old;
        do old = getInt(base, at);
        while (!compareAndSwapInt(base, at, old, old + delta));
        return old;
    }

    public long getLongVolatile(Object base, long at) { return getLong(base, at); }
    public void putLongVolatile(Object base, long at, long value) { putLong(base, at, value); }
    public void putOrderedLong(Object base, long at, long value) { putLong(base, at, value); }

    public final long getAndSetLong(Object base, long at, long value) {
        long old;
        do old = getLong(base, at);
        while (!compareAndSwapLong(base, at, old, value));
        return old;
    }

    public final long getAndAddLong(Object base, long at, long delta) {
        long old;
        do old = getLong(base, at);
        while (!compareAndSwapLong(base, at, old, old + delta));
        return old;
    }

    public Object getObjectVolatile(Object base, long at) { return getObject(base, at); }
    public void putObjectVolatile(Object base, long at, Object value) {
        putObject(base, at, value);
    }
    public void putOrderedObject(Object base, long at, Object value) { putObject(base, at, value); }

    public final Object getAndSetObject(Object base, long at, Object value) {
        Object old;
        do old = getObject(base, at);
        while (!compareAndSwapObject(base, at, old, value));
        return old;
    }
}
