package java.lang.invoke;

import heaplab.Since;
import java.lang.reflect.Field;

/**
 * A typed pointer to a field or to an array's elements. Threads take turns, so every mode of access
 * is as strong as a volatile one.
 */
@Since(9)
public abstract class VarHandle {
    /** Null for an array's elements. */
    private final Field field;
    private final Class<?> type;

    VarHandle(Field field, Class<?> type) {
        this.field = field;
        this.type = type;
    }

    // These take the types written at the call. The JVM does each in one step.
    public final native Object get(Object... arguments);
    public final native Object getVolatile(Object... arguments);
    public final native Object getAcquire(Object... arguments);
    public final native Object getOpaque(Object... arguments);
    public final native Object getAndSet(Object... arguments);
    public final native Object getAndAdd(Object... arguments);
    public final native Object compareAndExchange(Object... arguments);
    public final native void set(Object... arguments);
    public final native void setVolatile(Object... arguments);
    public final native void setRelease(Object... arguments);
    public final native void setOpaque(Object... arguments);
    public final native boolean compareAndSet(Object... arguments);
    public final native boolean weakCompareAndSet(Object... arguments);
    public final native boolean weakCompareAndSetPlain(Object... arguments);

    public Class<?> varType() { return type; }
    public static void fullFence() {}
    public static void acquireFence() {}
    public static void releaseFence() {}
    public static void loadLoadFence() {}
    public static void storeStoreFence() {}
}
