package java.lang.invoke;

import heaplab.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * A typed pointer to a field or to an array's elements. Threads take turns, so every mode of access
 * is as strong as a volatile one.
 */
@Since(9)
public abstract class VarHandle {
    /** Null for an array's elements. */
    private final Field field;
    private final Class<?> type;
    /** The parameters that say which variable is meant. */
    private final MethodType coordinates;
    private final Map<String, MethodHandle> modes = new HashMap<>();

    VarHandle(Field field, Class<?> holder, Class<?> type) {
        this.field = field;
        this.type = type;
        coordinates = field == null ? MethodType.methodType(type, holder, int.class)
                : Modifier.isStatic(field.getModifiers()) ? MethodType.methodType(type)
                : MethodType.methodType(type, holder);
    }

    /** These two store the value, in one step, if the variable holds the one expected. */
    private static native boolean replaceField(Field field, Object target, Object expected,
            Object value);
    private static native boolean replaceElement(Object array, int index, Object expected,
            Object value);

    // These take the types written at the call. The JVM boxes the arguments, and calls `call`.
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
    public final native Object getAndSetAcquire(Object... arguments);
    public final native Object getAndSetRelease(Object... arguments);
    public final native Object getAndAddAcquire(Object... arguments);
    public final native Object getAndAddRelease(Object... arguments);
    public final native Object getAndBitwiseOr(Object... arguments);
    public final native Object getAndBitwiseOrAcquire(Object... arguments);
    public final native Object getAndBitwiseOrRelease(Object... arguments);
    public final native Object getAndBitwiseAnd(Object... arguments);
    public final native Object getAndBitwiseAndAcquire(Object... arguments);
    public final native Object getAndBitwiseAndRelease(Object... arguments);
    public final native Object getAndBitwiseXor(Object... arguments);
    public final native Object getAndBitwiseXorAcquire(Object... arguments);
    public final native Object getAndBitwiseXorRelease(Object... arguments);
    public final native Object compareAndExchangeAcquire(Object... arguments);
    public final native Object compareAndExchangeRelease(Object... arguments);
    public final native boolean weakCompareAndSetAcquire(Object... arguments);
    public final native boolean weakCompareAndSetRelease(Object... arguments);

    Object call(String mode, MethodType site, Object[] arguments) throws Throwable {
        return handle(mode).asType(site).body.run(arguments);
    }

    synchronized MethodHandle handle(String mode) {
        MethodHandle handle = modes.get(mode);
        if (handle == null) modes.put(mode, handle = link(mode));
        return handle;
    }

    private MethodHandle link(String mode) {
        boolean compares = mode.contains("ompare"), isSet = mode.startsWith("set");
        if (!compares && !isSet && !mode.startsWith("getAnd")) {
            return MethodHandle.of(coordinates, this::read);
        }
        boolean isInteger = type.isPrimitive() && type != float.class && type != double.class;
        if (field != null && Modifier.isFinal(field.getModifiers())
                || mode.contains("Add") && (!type.isPrimitive() || type == boolean.class)
                || mode.contains("Bitwise") && !isInteger) {
            throw new UnsupportedOperationException();
        }
        int at = coordinates.parameterCount();
        MethodType one = coordinates.appendParameterTypes(type);
        if (!compares) {
            return MethodHandle.of(isSet ? one.changeReturnType(void.class) : one, arguments -> {
                while (true) {
                    Object old = read(arguments);
                    if (replace(arguments, old, combine(mode, old, arguments[at]))) return old;
                }
            });
        }
        MethodType two = one.appendParameterTypes(type);
        if (mode.contains("Set")) {
            return MethodHandle.of(two.changeReturnType(boolean.class),
                    arguments -> replace(arguments, arguments[at], arguments[at + 1]));
        }
        return MethodHandle.of(two, arguments -> {
            while (!replace(arguments, arguments[at], arguments[at + 1])) {
                Object found = read(arguments);
                boolean isBack = type.isPrimitive() && found.equals(arguments[at]);
                if (found != arguments[at] && !isBack) return found;
            }
            return arguments[at];
        });
    }

    private Object read(Object[] arguments) throws IllegalAccessException {
        if (field != null) return field.get(arguments.length == 0 ? null : arguments[0]);
        return Array.get(arguments[0], index(arguments));
    }

    private boolean replace(Object[] arguments, Object expected, Object value) {
        if (field != null) return replaceField(field, arguments[0], expected, value);
        int index = index(arguments);
        if (!Members.fits(value, arguments[0].getClass().getComponentType())) {
            throw new ArrayStoreException();
        }
        return replaceElement(arguments[0], index, expected, value);
    }

    private static int index(Object[] arguments) {
        int index = (Integer) arguments[1], length = Array.getLength(arguments[0]);
        if (index >= 0 && index < length) return index;
        throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length "
                + length);
    }

    private Object combine(String mode, Object old, Object operand) {
        if (!mode.contains("Add") && !mode.contains("Bitwise")) return operand;
        if (type == float.class) return (Float) old + (Float) operand;
        if (type == double.class) return (Double) old + (Double) operand;
        long a = bits(old), b = bits(operand);
        return Members.box(mode.contains("Add") ? a + b : mode.contains("Xor") ? a ^ b
                : mode.contains("Or") ? a | b : a & b, type);
    }

    private static long bits(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
        return (Long) Members.convert(value, long.class);
    }

    public Class<?> varType() { return type; }
    public List<Class<?>> coordinateTypes() { return coordinates.parameterList(); }
    public static void fullFence() {}
    public static void acquireFence() {}
    public static void releaseFence() {}
    public static void loadLoadFence() {}
    public static void storeStoreFence() {}
}
