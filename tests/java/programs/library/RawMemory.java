// jdk: 8
// flags: -Xmx20m -XX:MaxDirectMemorySize=3m
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sun.misc.Unsafe;

public class RawMemory {
    static int total = 5;
    byte small = 1;
    long large = 2;
    int middle = 3;
    String name = "hen";

    public static void main(String[] args) throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        fields(unsafe);
        blocks(unsafe);
        buffers();
    }

    static void fields(Unsafe unsafe) throws Exception {
        RawMemory it = new RawMemory();
        long[] at = new long[4];
        String[] names = {"small", "large", "middle", "name"};
        for (int i = 0; i < 4; i++) {
            at[i] = unsafe.objectFieldOffset(RawMemory.class.getDeclaredField(names[i]));
        }
        System.out.println(Arrays.toString(at));
        unsafe.putByte(it, at[0], (byte) -7);
        System.out.println(unsafe.getAndAddLong(it, at[1], 1L << 40));
        System.out.println(unsafe.compareAndSwapInt(it, at[2], 3, -4));
        System.out.println(unsafe.compareAndSwapInt(it, at[2], 3, 5));
        System.out.println(unsafe.getAndSetInt(it, at[2], -6));
        System.out.println(unsafe.getAndSetObject(it, at[3], "egg"));
        System.out.println(it.small + " " + it.large + " " + it.middle + " " + it.name);
        Field shared = RawMemory.class.getDeclaredField("total");
        unsafe.putInt(unsafe.staticFieldBase(shared), unsafe.staticFieldOffset(shared), 9);
        System.out.println(total + " " + ((RawMemory) unsafe.allocateInstance(RawMemory.class)).name);
        byte[] bytes = new byte[10];
        unsafe.putLong(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET + 1L, 0x8007060504030201L);
        System.out.println(Arrays.toString(bytes));
        long second = Unsafe.ARRAY_OBJECT_BASE_OFFSET + Unsafe.ARRAY_OBJECT_INDEX_SCALE;
        System.out.println(unsafe.getObject(names, second));
    }

    static void blocks(Unsafe unsafe) {
        long block = unsafe.allocateMemory(10_000);
        unsafe.setMemory(block, 10_000, (byte) 1);
        unsafe.putDouble(block + 4093, 2.5);
        block = unsafe.reallocateMemory(block, 20_000);
        unsafe.copyMemory(block + 4093, block + 4095, 5000);
        System.out.println(unsafe.getDouble(block + 4095) + " " + unsafe.getShort(block + 9998));
        int[] ints = {7, 7, 7};
        unsafe.copyMemory(null, block, ints, Unsafe.ARRAY_INT_BASE_OFFSET, 8);
        System.out.println(Arrays.toString(ints) + " " + unsafe.allocateMemory(0));
        unsafe.freeMemory(block);
        for (long size : new long[] {-1, 1L << 60}) {
            try {
                unsafe.allocateMemory(size);
            } catch (IllegalArgumentException | OutOfMemoryError e) {
                System.out.println(e);
            }
        }
    }

    static void buffers() {
        // Only the collections that the limit itself asks for make room for these.
        for (int i = 0; i < 20; i++) ByteBuffer.allocateDirect(1 << 20).putInt(8, i);
        List<ByteBuffer> kept = new ArrayList<>();
        try {
            while (true) kept.add(ByteBuffer.allocateDirect(1 << 20).putLong(-2));
        } catch (OutOfMemoryError e) {
            System.out.println(kept.size() + " " + e + " " + kept.get(0).getLong(4));
        }
    }
}
