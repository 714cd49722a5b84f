package java.lang.invoke;

import heaplab.Members;
import java.io.Serializable;
import java.util.*;
import java.util.function.Function;

/** The parameter and result types of a method handle. */
public final class MethodType implements Serializable {
    private final Class<?> rtype;
    private final Class<?>[] ptypes;

    private MethodType(Class<?> result, Class<?>[] parameters) {
        rtype = Objects.requireNonNull(result);
        ptypes = parameters;
    }

    public static MethodType methodType(Class<?> result) {
        return new MethodType(result, new Class<?>[0]);
    }
    public static MethodType methodType(Class<?> result, Class<?> only) {
        return new MethodType(result, new Class<?>[] {only});
    }
    public static MethodType methodType(Class<?> result, Class<?>[] parameters) {
        return new MethodType(result, parameters.clone());
    }
    public static MethodType methodType(Class<?> result, Class<?> first, Class<?>... rest) {
        return methodType(result, rest).insertParameterTypes(0, first);
    }
    public static MethodType methodType(Class<?> result, List<Class<?>> parameters) {
        return new MethodType(result, parameters.toArray(new Class<?>[0]));
    }
    public static MethodType methodType(Class<?> result, MethodType parameters) {
        return new MethodType(result, parameters.ptypes);
    }
    public static MethodType genericMethodType(int count) {
        return genericMethodType(count, false);
    }

    public static MethodType genericMethodType(int count, boolean endsInArray) {
        MethodType type = methodType(Object.class,
                Collections.<Class<?>>nCopies(count, Object.class));
        return endsInArray ? type.appendParameterTypes(Object[].class) : type;
    }

    public static MethodType fromMethodDescriptorString(String descriptor, ClassLoader loader)
            throws TypeNotPresentException {
        return parse(descriptor, loader != null ? loader : ClassLoader.getSystemClassLoader());
    }

    /** Resolves a descriptor's classes, as a MethodType constant does. */
    private static native MethodType parse(String descriptor, ClassLoader loader);

    public Class<?> returnType() { return rtype; }
    public int parameterCount() { return ptypes.length; }
    public Class<?> parameterType(int index) { return ptypes[index]; }
    public Class<?>[] parameterArray() { return ptypes.clone(); }
    public List<Class<?>> parameterList() {
        return Collections.unmodifiableList(Arrays.asList(ptypes));
    }
    public MethodType generic() { return genericMethodType(ptypes.length); }
    public MethodType wrap() { return map(Members::box); }
    public MethodType unwrap() { return map(Members::unbox); }
    public MethodType erase() { return map(type -> type.isPrimitive() ? type : Object.class); }
    public MethodType changeReturnType(Class<?> result) { return new MethodType(result, ptypes); }
    public MethodType changeParameterType(int index, Class<?> type) {
        return dropParameterTypes(index, index + 1).insertParameterTypes(index, type);
    }
    public MethodType appendParameterTypes(Class<?>... added) {
        return insertParameterTypes(ptypes.length, added);
    }
    public MethodType appendParameterTypes(List<Class<?>> added) {
        return insertParameterTypes(ptypes.length, added);
    }
    public MethodType insertParameterTypes(int at, Class<?>... added) {
        return insertParameterTypes(at, Arrays.asList(added));
    }

    public MethodType insertParameterTypes(int at, List<Class<?>> added) {
        List<Class<?>> all = new ArrayList<>(parameterList());
        all.addAll(at, added);
        return methodType(rtype, all);
    }

    public MethodType dropParameterTypes(int begin, int end) {
        List<Class<?>> all = new ArrayList<>(parameterList());
        all.subList(begin, end).clear();
        return methodType(rtype, all);
    }

    public boolean equals(Object other) {
        return other == this || other instanceof MethodType && ((MethodType) other).rtype == rtype
                && Arrays.equals(((MethodType) other).ptypes, ptypes);
    }
    public int hashCode() { return 31 * Arrays.hashCode(ptypes) + rtype.hashCode(); }
    public String toString() { return spell(",", Class::getSimpleName); }
    public String toMethodDescriptorString() { return spell("", Class::descriptorString); }

    private MethodType map(Function<Class<?>, Class<?>> change) {
        Class<?>[] changed = parameterArray();
        for (int i = 0; i < changed.length; i++) changed[i] = change.apply(changed[i]);
        return new MethodType(change.apply(rtype), changed);
    }

    private String spell(String between, Function<Class<?>, String> name) {
        StringJoiner text = new StringJoiner(between, "(", ")" + name.apply(rtype));
        for (Class<?> type : ptypes) text.add(name.apply(type));
        return text.toString();
    }
}
