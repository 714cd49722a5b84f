package java.lang.invoke;

import heaplab.*;
import java.lang.reflect.Array;
import java.util.*;

/** A typed pointer to code. Inside, every call passes an array of boxed arguments. */
public abstract class MethodHandle {
    interface Body {
        Object run(Object[] arguments) throws Throwable;
    }

    private final MethodType type;
    final Body body;
    boolean isVarargs;
    private MethodHandle asTypeCache;

    MethodHandle(MethodType type, Body body) {
        this.type = type;
        this.body = body;
    }

    static MethodHandle of(MethodType type, Body body) {
        return new SimpleMethodHandle(type, body);
    }

    /**
     * These two take the types written at the call. The JVM boxes the arguments, calls `call`, and
     * unboxes the result.
     */
    public final native Object invokeExact(Object... arguments) throws Throwable;
    public final native Object invoke(Object... arguments) throws Throwable;

    Object call(String name, MethodType site, Object[] arguments) throws Throwable {
        if (name.equals("invokeExact") && !site.equals(type)) {
            throw new WrongMethodTypeException((Vm.jdk() < 21 ? "expected "
                    : "handle's method type ") + type + " but found " + site);
        }
        return asType(site).body.run(arguments);
    }

    void checkType(MethodType wanted) {
        if (!type.equals(wanted)) {
            throw new WrongMethodTypeException(this + " should be of type " + wanted);
        }
    }

    public MethodType type() { return type; }
    public boolean isVarargsCollector() { return isVarargs; }
    public MethodHandle asFixedArity() { return isVarargs ? of(type, body) : this; }
    public Object invokeWithArguments(Object... arguments) throws Throwable {
        if (arguments == null) arguments = new Object[0];
        return asType(MethodType.genericMethodType(arguments.length)).body.run(arguments);
    }
    public Object invokeWithArguments(List<?> arguments) throws Throwable {
        return invokeWithArguments(arguments.toArray());
    }
    public String toString() { return "MethodHandle" + type; }

    public MethodHandle bindTo(Object first) {
        if (type.parameterCount() == 0 || type.parameterType(0).isPrimitive()) {
            throw new IllegalArgumentException("no leading reference parameter");
        }
        return MethodHandles.insertArguments(this, 0, new Object[] {first});
    }

    public MethodHandle asType(MethodType wanted) {
        if (wanted.equals(type)) return this;
        MethodHandle cached = asTypeCache;
        return cached != null && wanted.equals(cached.type) ? cached
                : (asTypeCache = convert(wanted));
    }

    private MethodHandle convert(MethodType wanted) {
        int count = wanted.parameterCount(), last = type.parameterCount() - 1;
        if (isVarargs && count >= last && (count != last + 1
                || !type.parameterType(last).isAssignableFrom(wanted.parameterType(last)))) {
            return asCollector(type.parameterType(last), count - last).asType(wanted);
        }
        boolean fits = count == last + 1 && converts(type.returnType(), wanted.returnType());
        for (int i = 0; fits && i < count; i++) {
            fits = converts(wanted.parameterType(i), type.parameterType(i));
        }
        if (!fits) throw new WrongMethodTypeException("cannot convert " + this + " to " + wanted);
        return of(wanted, arguments -> {
            Object[] converted = new Object[count];
            for (int i = 0; i < count; i++) {
                converted[i] = cast(arguments[i], type.parameterType(i));
            }
            Object result = body.run(converted);
            if (wanted.returnType() == void.class) return null;
            return type.returnType() == void.class ? zero(wanted.returnType())
                    : cast(result, wanted.returnType());
        });
    }

    public MethodHandle asCollector(Class<?> arrayType, int count) {
        return asCollector(type.parameterCount() - 1, arrayType, count);
    }

    @Since(9) public MethodHandle asCollector(int at, Class<?> arrayType, int count) {
        Class<?> element = arrayType.getComponentType();
        MethodType spread = type.dropParameterTypes(at, at + 1).insertParameterTypes(at,
                Collections.<Class<?>>nCopies(count, element));
        return of(spread, arguments -> {
            Object array = Array.newInstance(element, count);
            for (int i = 0; i < count; i++) Array.set(array, i, arguments[at + i]);
            return body.run(splice(arguments, at, count, new Object[] {array}));
        });
    }

    public MethodHandle asVarargsCollector(Class<?> arrayType) {
        MethodType last = type.changeParameterType(type.parameterCount() - 1, arrayType);
        MethodHandle handle = of(last, asFixedArity().asType(last).body);
        handle.isVarargs = true;
        return handle;
    }

    public MethodHandle asSpreader(Class<?> arrayType, int count) {
        int at = type.parameterCount() - count;
        MethodType kept = type.dropParameterTypes(at, at + count);
        MethodHandle spread = asType(kept.appendParameterTypes(
                Collections.<Class<?>>nCopies(count, arrayType.getComponentType())));
        return of(kept.appendParameterTypes(arrayType), arguments -> {
            if ((arguments[at] == null ? 0 : Array.getLength(arguments[at])) != count) {
                throw new IllegalArgumentException("array is not of length " + count);
            }
            Object[] all = Arrays.copyOf(arguments, at + count);
            for (int i = 0; i < count; i++) all[at + i] = Array.get(arguments[at], i);
            return spread.body.run(all);
        });
    }

    static Object[] splice(Object[] arguments, int at, int removed, Object[] added) {
        Object[] result = new Object[arguments.length - removed + added.length];
        System.arraycopy(arguments, 0, result, 0, at);
        System.arraycopy(added, 0, result, at, added.length);
        System.arraycopy(arguments, at + removed, result, at + added.length,
                arguments.length - at - removed);
        return result;
    }

    private static Object zero(Class<?> type) { return Array.get(Array.newInstance(type, 1), 0); }

    private static boolean converts(Class<?> from, Class<?> to) {
        if (from == void.class || to == void.class) return true;
        if (from.isPrimitive()) return Members.fits(zero(from), to);
        return !to.isPrimitive() || from.isAssignableFrom(Members.box(to))
                || Members.fits(zero(Members.unbox(from)), to);
    }

    static Object cast(Object value, Class<?> type) {
        if (Members.fits(value, type)) return Members.convert(value, type);
        boolean isNumeric = type.isPrimitive() && type != boolean.class && type != char.class;
        if (isNumeric && !(Objects.requireNonNull(value) instanceof Number)) {
            return (Number) value;
        }
        return Members.box(type).cast(Objects.requireNonNull(value));
    }
}
