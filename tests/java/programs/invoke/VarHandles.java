// jdk: 21
// not on 8: uses VarHandle
import java.lang.invoke.*;

/** The access modes of fields and elements, which stay atomic when threads compete. */
public class VarHandles {
    static long count;
    volatile int state;
    byte small = -1;
    double weight;
    String owner;
    final int fixed = 1;

    static void show(java.util.concurrent.Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception e) {
            System.out.println(e instanceof IndexOutOfBoundsException ? e : e.getClass().getName());
        }
    }

    static VarHandle of(String name, Class<?> type) throws Exception {
        return MethodHandles.lookup().findVarHandle(VarHandles.class, name, type);
    }

    public static void main(String[] args) throws Exception {
        VarHandles it = new VarHandles();
        VarHandle state = of("state", int.class), owner = of("owner", String.class);
        show(() -> state.varType() + " " + state.coordinateTypes());
        show(() -> state.compareAndSet(it, 0, 1000) + " " + state.compareAndSet(it, 0, 2) + " " + it.state);
        show(() -> state.compareAndExchange(it, 1000, 12) + " " + state.compareAndExchange(it, 1000, 13));
        show(() -> state.getAndBitwiseOr(it, 3) + " " + state.getAndBitwiseXor(it, 5) + " " + (long) state.getAcquire(it));
        show(() -> of("small", byte.class).getAndAdd(it, (byte) -128) + " " + it.small);
        show(() -> of("weight", double.class).getAndAdd(it, 1.5f) + " " + it.weight);
        owner.setRelease(it, "me");
        show(() -> owner.compareAndSet(it, new String("me"), "you") + " " + owner.getAndSet(it, null) + " " + it.owner);
        show(() -> owner.getAndAdd(it, "more"));
        show(() -> of("fixed", int.class).getAndSet(it, 2));
        show(() -> state.getAndSet(it, "text"));
        show(() -> state.get((Object) "text"));
        show(() -> state.get((VarHandles) null));

        VarHandle shorts = MethodHandles.arrayElementVarHandle(short[].class);
        short[] array = {-1, 2};
        show(() -> shorts.compareAndSet(array, 0, (short) -1, (short) -7) + " " + array[0] + " " + array[1]);
        show(() -> shorts.get(array, 2));
        show(() -> MethodHandles.arrayElementVarHandle(Object[].class).getAndSet(new String[1], 0, 1));

        VarHandle count = MethodHandles.lookup().findStaticVarHandle(VarHandles.class, "count", long.class);
        Runnable adder = () -> {
            for (int i = 0; i < 1000; i++) count.getAndAdd(1L << 32);
        };
        Thread other = new Thread(adder);
        other.start();
        adder.run();
        other.join();
        System.out.println((long) count.getVolatile() >> 32);
    }
}
