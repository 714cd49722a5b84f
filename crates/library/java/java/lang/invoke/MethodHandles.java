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

    @Since(9) public static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        return new VarHandle(null, arrayType.getComponentType()) {};
    }

    /** Finds members with one class's right of access, which is checked once, here. */
    public static final class Lookup {
        /** Books reach this by reflection. Being the library's, it may see everything. */
        static final Lookup IMPL_LOOKUP = new Lookup(Object.class);

        /** Null if it may see only what is public. */
        private final Class<?> lookupClass;

        Lookup(Class<?> lookupClass) { this.lookupClass = lookupClass; }

        /** Runs this very method, as invokespecial does, whatever overrides it. */
        private static native Object invokeSpecial(Method method, Object target, Object[] arguments)
                throws Throwable;

        public Class<?> lookupClass() { return lookupClass == null ? Object.class : lookupClass; }
        public String toString() { return lookupClass().getName(); }

        public MethodHandle findStatic(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return unreflect(method(owner, name, type, "invokeStatic"));
        }
        public MethodHandle findVirtual(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return handle(method(owner, name, type, "invokeVirtual"), owner, false);
        }
        public MethodHandle findConstructor(Class<?> owner, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return unreflectConstructor(owner.getDeclaredConstructor(type.parameterArray()));
        }
        public MethodHandle bind(Object target, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return findVirtual(target.getClass(), name, type).bindTo(target);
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
            return handle(method, method.getDeclaringClass(), false);
        }

        public MethodHandle unreflectSpecial(Method method, Class<?> caller)
                throws IllegalAccessException {
            if (caller != lookupClass && this != IMPL_LOOKUP) {
                throw new IllegalAccessException("no private access for invokespecial: " + caller
                        + ", from " + this);
            }
            return handle(method, caller, true);
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor)
                throws IllegalAccessException {
            MethodType type = MethodType.methodType(constructor.getDeclaringClass(),
                    constructor.getParameterTypes());
            return direct(constructor, type, constructor::newInstance);
        }

        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException {
            MethodType type = withTarget(field, field.getDeclaringClass(),
                    MethodType.methodType(field.getType()));
            return direct(field, type,
                    arguments -> field.get(isStatic(field) ? null : arguments[0]));
        }

        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException {
            if (Modifier.isFinal(field.getModifiers()) && !field.isAccessible()) {
                throw new IllegalAccessException("final field has no write access: " + field);
            }
            MethodType type = withTarget(field, field.getDeclaringClass(),
                    MethodType.methodType(void.class, field.getType()));
            return direct(field, type, arguments -> {
                field.set(arguments[0], arguments[arguments.length - 1]);
                return null;
            });
        }

        @Since(9) public VarHandle unreflectVarHandle(Field field) throws IllegalAccessException {
            check(field);
            return new VarHandle(field, field.getType()) {};
        }

        private static boolean isStatic(Member member) {
            return Modifier.isStatic(member.getModifiers());
        }
        private static MethodType withTarget(Member member, Class<?> target, MethodType type) {
            return isStatic(member) ? type : type.insertParameterTypes(0, target);
        }
        private static MethodType typeOf(Method method) {
            return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        }

        private MethodHandle handle(Method method, Class<?> target, boolean isSpecial)
                throws IllegalAccessException {
            return direct(method, withTarget(method, target, typeOf(method)), arguments -> {
                if (isStatic(method)) return method.invoke(null, arguments);
                Object[] rest = MethodHandle.splice(arguments, 0, 1, new Object[0]);
                return isSpecial ? invokeSpecial(method, arguments[0], rest)
                        : method.invoke(arguments[0], rest);
            });
        }

        private MethodHandle direct(Member member, MethodType type, MethodHandle.Body body)
                throws IllegalAccessException {
            check(member);
            MethodHandle handle = MethodHandle.of(type, arguments -> {
                try {
                    return body.run(arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            });
            handle.isVarargs = member instanceof Executable && ((Executable) member).isVarArgs();
            return handle;
        }

        private void check(Member member) throws IllegalAccessException {
            if (((AccessibleObject) member).isAccessible()) return;
            if (lookupClass == null ? Modifier.isPublic(member.getModifiers())
                    : Members.canAccess(lookupClass, member)) {
                return;
            }
            throw new IllegalAccessException("member is private: " + member.getDeclaringClass()
                    .getName() + "." + member.getName() + ", from " + this);
        }

        private static Method method(Class<?> owner, String name, MethodType type, String kind)
                throws NoSuchMethodException, IllegalAccessException {
            List<Method> methods = new ArrayList<>();
            for (Class<?> at = owner; at != null; at = at.getSuperclass()) {
                Collections.addAll(methods, at.getDeclaredMethods());
            }
            Collections.addAll(methods, owner.getMethods());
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
