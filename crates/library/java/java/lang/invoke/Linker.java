package java.lang.invoke;

import heaplab.Vm;

/** What the JVM calls to link call sites and constants, and what the code that it makes calls. */
final class Linker {
    /** The class, and the place in its constant pool, of a call site or a dynamic constant. */
    private final Class<?> user;
    private final int index;
    private CallSite site;
    /** A site that could not be linked fails in the same way ever after. */
    private LinkageError failure;

    Linker(Class<?> user, int index) {
        this.user = user;
        this.index = index;
    }

    /** These resolve the parts of the constant. The type is a MethodType or a Class. */
    private native String name();
    private native Object type();
    private native MethodHandle bootstrapMethod();
    private native int argumentCount();
    private native Object argument(int position);
    /** Makes this the dynamic constant's value, unless it has one. */
    private native void keep(Object value);

    /** The JVM calls this for a dynamic constant's first use. */
    private static void resolve(Class<?> user, int index) {
        Linker linker = new Linker(user, index);
        linker.keep(linker.bootstrap());
    }

    Object call(Object[] arguments) throws Throwable {
        if (failure != null) throw failure;
        if (site == null) {
            try {
                CallSite linked = (CallSite) bootstrap();
                if (site == null) site = linked;
            } catch (LinkageError e) {
                throw failure = e;
            }
        }
        return site.target.body.run(arguments);
    }

    private Object bootstrap() {
        MethodHandle method = bootstrapMethod();
        Object type = type();
        Object[] arguments = new Object[3 + argumentCount()];
        arguments[0] = new MethodHandles.Lookup(user);
        arguments[1] = name();
        arguments[2] = type;
        for (int i = 3; i < arguments.length; i++) arguments[i] = argument(i - 3);
        try {
            Object result = method.invokeWithArguments(arguments);
            if (type instanceof Class) return MethodHandle.cast(result, (Class<?>) type);
            ((CallSite) result).target.checkType((MethodType) type);
            return result;
        } catch (Throwable e) {
            if (e instanceof BootstrapMethodError || e instanceof Error && Vm.jdk() > 8) {
                throw (Error) e;
            }
            throw new BootstrapMethodError((Vm.jdk() == 8 ? "call site" : "bootstrap method")
                    + " initialization exception", e);
        }
    }

    static boolean isInt(Object value, int label) {
        return value instanceof Number ? ((Number) value).intValue() == label
                : value instanceof Character && (Character) value == label;
    }

    static boolean isConstant(Object value, Class<?> type, String name) {
        return type.isInstance(value) && ((Enum<?>) value).name().equals(name);
    }
}
