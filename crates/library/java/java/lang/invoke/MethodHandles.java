package java.lang.invoke;

import heaplab.*;
import java.lang.reflect.*;
import java.util.*;

/** Finds method handles, and builds new ones from them. */
public class MethodHandles {
    private MethodHandles() {}

    public static Lookup lookup() { return new Lookup(Vm.caller()); }
    public static Lookup publicLookup() { return new Lookup(null); }

    @Since(9) public static Lookup privateLookupIn(Class<?> type, Lookup caller)
            throws IllegalAccessException {
        if (type.getClassLoader() != null) return new Lookup(type);
        throw new IllegalAccessException(type.getModule() + " does not open "
                + type.getPackageName() + " to " + caller.lookupClass().getModule());
    }

    public static MethodHandle identity(Class<?> type) {
        return MethodHandle.of(MethodType.methodType(type, type), arguments -> arguments[0]);
    }
    public static MethodHandle constant(Class<?> type, Object value) {
        return insertArguments(identity(type), 0, new Object[] {value});
    }

    public static MethodHandle insertArguments(MethodHandle target, int at, Object... values) {
        Object[] fixed = new Object[values.length];
        for (int i = 0; i < fixed.length; i++) {
            fixed[i] = MethodHandle.cast(values[i], target.type().parameterType(at + i));
        }
        MethodType type = target.type().dropParameterTypes(at, at + fixed.length);
        return MethodHandle.of(type,
                arguments -> target.body.run(MethodHandle.splice(arguments, at, 0, fixed)));
    }

    public static MethodHandle dropArguments(MethodHandle target, int at, Class<?>... types) {
        return dropArguments(target, at, Arrays.asList(types));
    }

    public static MethodHandle dropArguments(MethodHandle target, int at, List<Class<?>> types) {
        int count = types.size();
        MethodType type = target.type().insertParameterTypes(at, types);
        return MethodHandle.of(type, arguments -> target.body.run(MethodHandle.splice(arguments, at,
                count, new Object[0])));
    }

    public static MethodHandle filterArguments(MethodHandle target, int at,
            MethodHandle... filters) {
        for (int i = filters.length - 1; i >= 0; i--) {
            if (filters[i] != null) target = filter(target, at + i, filters[i]);
        }
        return target;
    }

    private static MethodHandle filter(MethodHandle target, int at, MethodHandle filter) {
        if (filter.type().parameterCount() != 1
                || filter.type().returnType() != target.type().parameterType(at)) {
            throw new IllegalArgumentException("target and filter types do not match");
        }
        MethodType type = target.type().changeParameterType(at, filter.type().parameterType(0));
        return MethodHandle.of(type, arguments -> {
            Object[] filtered = {filter.body.run(new Object[] {arguments[at]})};
            return target.body.run(MethodHandle.splice(arguments, at, 1, filtered));
        });
    }

    public static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        MethodType type = target.type().changeReturnType(filter.type().returnType());
        return MethodHandle.of(type, arguments -> {
            Object[] result = {target.body.run(arguments)};
            return filter.invokeWithArguments(Arrays.copyOf(result,
                    filter.type().parameterCount()));
        });
    }

    public static MethodHandle guardWithTest(MethodHandle test, MethodHandle yes, MethodHandle no) {
        return MethodHandle.of(yes.type(), arguments -> {
            Object[] tested = Arrays.copyOf(arguments, test.type().parameterCount());
            return ((Boolean) test.body.run(tested) ? yes : no).body.run(arguments);
        });
    }

    public static MethodHandle foldArguments(MethodHandle target, MethodHandle combiner) {
        int added = combiner.type().returnType() == void.class ? 0 : 1;
        return MethodHandle.of(target.type().dropParameterTypes(0, added), arguments -> {
            Object[] taken = Arrays.copyOf(arguments, combiner.type().parameterCount());
            Object[] result = Arrays.copyOf(new Object[] {combiner.body.run(taken)}, added);
            return target.body.run(MethodHandle.splice(arguments, 0, 0, result));
        });
    }

    public static MethodHandle permuteArguments(MethodHandle target, MethodType type,
            int... order) {
        int[] sources = order.clone();
        return MethodHandle.of(type, arguments -> {
            Object[] permuted = new Object[sources.length];
            for (int i = 0; i < sources.length; i++) permuted[i] = arguments[sources[i]];
            return target.body.run(permuted);
        });
    }

    public static MethodHandle catchException(MethodHandle target, Class<? extends Throwable> type,
            MethodHandle handler) {
        return MethodHandle.of(target.type(), arguments -> {
            try {
                return target.body.run(arguments);
            } catch (Throwable e) {
                if (!type.isInstance(e)) throw e;
                Object[] all = MethodHandle.splice(arguments, 0, 0, new Object[] {e});
                return handler.body.run(Arrays.copyOf(all, handler.type().parameterCount()));
            }
        });
    }

    public static MethodHandle throwException(Class<?> result, Class<? extends Throwable> type) {
        return MethodHandle.of(MethodType.methodType(result, type), arguments -> {
            throw (Throwable) arguments[0];
        });
    }

    public static MethodHandle invoker(MethodType type) { return invoker("invoke", type); }
    public static MethodHandle exactInvoker(MethodType type) {
        return invoker("invokeExact", type);
    }

    private static MethodHandle invoker(String name, MethodType type) {
        return MethodHandle.of(type.insertParameterTypes(0, MethodHandle.class),
                arguments -> ((MethodHandle) arguments[0]).call(name, type,
                        Arrays.copyOfRange(arguments, 1, arguments.length)));
    }

    public static MethodHandle arrayElementGetter(Class<?> arrayType)
            throws IllegalArgumentException {
        return arrayElementVarHandle(arrayType).handle("get");
    }
    public static MethodHandle arrayElementSetter(Class<?> arrayType)
            throws IllegalArgumentException {
        return arrayElementVarHandle(arrayType).handle("set");
    }

    @Since(9) public static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        return new VarHandle(null, arrayType, arrayType.getComponentType()) {};
    }

    /** Finds members with one class's right of access, which is checked once, here. */
    public static final class Lookup {
        /** Books reach this by reflection. Being the library's, it may see everything. */
        static final Lookup IMPL_LOOKUP = new Lookup(Object.class);

        private static final int GET_FIELD = 1, GET_STATIC = 2, PUT_FIELD = 3, PUT_STATIC = 4,
                VIRTUAL = 5, STATIC = 6, SPECIAL = 7, NEW = 8, INTERFACE = 9;

        /** Null if it may see only what is public. */
        private final Class<?> lookupClass;

        Lookup(Class<?> lookupClass) { this.lookupClass = lookupClass; }

        /** A handle of this kind (JVMS 5.4.3.5) for the member, as `owner` has it. */
        private static native MethodHandle link(int kind, Class<?> owner, Member member);

        public Class<?> lookupClass() { return lookupClass == null ? Object.class : lookupClass; }
        public String toString() { return lookupClass().getName(); }

        public MethodHandle findStatic(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return unreflect(method(owner, name, type, "invokeStatic"));
        }
        public MethodHandle findVirtual(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return virtual(owner, method(owner, name, type,
                    owner.isInterface() ? "invokeInterface" : "invokeVirtual"));
        }
        public MethodHandle findConstructor(Class<?> owner, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
                Class<?>[] taken = constructor.getParameterTypes();
                if (type.equals(MethodType.methodType(void.class, taken))) {
                    return unreflectConstructor(constructor);
                }
            }
            throw new NoSuchMethodException("no such constructor: " + owner.getName() + ".<init>"
                    + type + "/newInvokeSpecial");
        }
        public MethodHandle bind(Object target, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            MethodHandle unbound = findVirtual(target.getClass(), name, type);
            MethodHandle bound = unbound.bindTo(target);
            bound.isVarargs = unbound.isVarargs;
            return bound;
        }

        public MethodHandle findSpecial(Class<?> owner, String name, MethodType type,
                Class<?> caller) throws NoSuchMethodException, IllegalAccessException {
            // As with `super`, the search starts just above the caller, whichever ancestor is
            // named.
            boolean isAncestor = owner != caller && !owner.isInterface() && this != IMPL_LOOKUP;
            return unreflectSpecial(method(isAncestor ? caller.getSuperclass() : owner, name, type,
                    "invokeSpecial"), caller);
        }

        public MethodHandle findGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectGetter(field(owner, name, type, "getField"));
        }
        public MethodHandle findSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectSetter(field(owner, name, type, "putField"));
        }
        public MethodHandle findStaticGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectGetter(field(owner, name, type, "getStatic"));
        }
        public MethodHandle findStaticSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectSetter(field(owner, name, type, "putStatic"));
        }
        @Since(9) public VarHandle findVarHandle(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectVarHandle(field(owner, name, type, "getField"));
        }
        @Since(9) public VarHandle findStaticVarHandle(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectVarHandle(field(owner, name, type, "getStatic"));
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            return isStatic(method) ? direct(STATIC, method)
                    : virtual(method.getDeclaringClass(), method);
        }

        public MethodHandle unreflectSpecial(Method method, Class<?> caller)
                throws IllegalAccessException {
            if (caller != lookupClass && this != IMPL_LOOKUP) {
                throw new IllegalAccessException("no private access for invokespecial: " + caller
                        + ", from " + this);
            }
            MethodHandle handle = direct(SPECIAL, method);
            return MethodHandle.of(handle.type().changeParameterType(0, caller), handle.body);
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor)
                throws IllegalAccessException {
            return direct(NEW, constructor);
        }

        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException {
            return direct(isStatic(field) ? GET_STATIC : GET_FIELD, field);
        }

        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException {
            if (Modifier.isFinal(field.getModifiers())
                    && (isStatic(field) || !field.isAccessible())) {
                throw new IllegalAccessException("final field has no write access: "
                        + describe(field, isStatic(field) ? PUT_STATIC : PUT_FIELD));
            }
            return direct(isStatic(field) ? PUT_STATIC : PUT_FIELD, field);
        }

        @Since(9) public VarHandle unreflectVarHandle(Field field) throws IllegalAccessException {
            check(field, isStatic(field) ? GET_STATIC : GET_FIELD);
            return new VarHandle(field, field.getDeclaringClass(), field.getType()) {};
        }

        private static boolean isStatic(Member member) {
            return Modifier.isStatic(member.getModifiers());
        }
        private static MethodType typeOf(Method method) {
            return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        }

        private MethodHandle virtual(Class<?> owner, Method method) throws IllegalAccessException {
            int kind = owner.isInterface() ? INTERFACE : VIRTUAL;
            check(method, Modifier.isPrivate(method.getModifiers()) && Vm.jdk() == 8 ? SPECIAL
                    : kind);
            return link(kind, owner, method);
        }

        private MethodHandle direct(int kind, Member member) throws IllegalAccessException {
            check(member, kind);
            return link(kind, member.getDeclaringClass(), member);
        }

        private void check(Member member, int kind) throws IllegalAccessException {
            int modifiers = member.getModifiers();
            if (((AccessibleObject) member).isAccessible() || (lookupClass == null
                    ? Modifier.isPublic(modifiers) : Members.canAccess(lookupClass, member))) {
                return;
            }
            // From JDK 11 on, it is the JVM that refuses, as if there were no such member.
            String what = member instanceof Field ? "field"
                    : member instanceof Method ? "method" : "constructor";
            throw new IllegalAccessException((Vm.jdk() > 8 && !(member instanceof Field)
                    ? "no such " + what : Modifier.isPrivate(modifiers) ? "member is private"
                    : Modifier.isProtected(modifiers) ? "member is protected"
                    : "member is private to package") + ": " + describe(member, kind));
        }

        private String describe(Member member, int kind) {
            String[] kinds = {"getField", "getStatic", "putField", "putStatic", "invokeVirtual",
                    "invokeStatic", "invokeSpecial", "newInvokeSpecial", "invokeInterface"};
            String what = member instanceof Field
                    ? member.getName() + "/" + ((Field) member).getType().getName()
                    : member instanceof Method ? member.getName() + typeOf((Method) member)
                    : "<init>" + MethodType.methodType(void.class,
                            ((Executable) member).getParameterTypes());
            String from = Vm.jdk() == 8 ? ", from " + this : !(member instanceof Field) ? ""
                    : ", from " + lookupClass() + " (" + lookupClass().getModule() + ")";
            return member.getDeclaringClass().getName() + "." + what + "/" + kinds[kind - 1] + from;
        }

        private static Method method(Class<?> owner, String name, MethodType type, String kind)
                throws NoSuchMethodException, IllegalAccessException {
            List<Method> methods = new ArrayList<>();
            for (Class<?> at = owner; at != null; at = at.getSuperclass()) {
                Collections.addAll(methods, at.getDeclaredMethods());
            }
            Collections.addAll(methods, owner.getMethods());
            if (owner.isInterface()) Collections.addAll(methods, Object.class.getMethods());
            String missing = "no such method: " + owner.getName() + "." + name + type + "/" + kind;
            for (Method method : methods) {
                if (!method.getName().equals(name) || !typeOf(method).equals(type)) continue;
                if (isStatic(method) != kind.endsWith("Static")) {
                    throw new IllegalAccessException(missing);
                }
                return method;
            }
            throw new NoSuchMethodException(missing);
        }

        private static Field field(Class<?> owner, String name, Class<?> type, String kind)
                throws NoSuchFieldException, IllegalAccessException {
            String missing = "no such field: " + owner.getName() + "." + name + "/" + type.getName()
                    + "/" + kind;
            for (Class<?> at = owner; at != null; at = at.getSuperclass()) {
                for (Field field : at.getDeclaredFields()) {
                    if (!field.getName().equals(name) || field.getType() != type) continue;
                    if (isStatic(field) != kind.endsWith("Static")) {
                        throw new IllegalAccessException(missing);
                    }
                    return field;
                }
            }
            throw new NoSuchFieldException(missing);
        }
    }
}
