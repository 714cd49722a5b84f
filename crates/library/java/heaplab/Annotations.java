package heaplab;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.*;
import java.util.*;

/** Annotations at run time: each is a proxy that answers from a map of its values. */
public final class Annotations implements InvocationHandler {
    private static final int OWN = -1, DEFAULT = -2;

    private final Class<?> type;
    private final Map<String, Object> memberValues;

    Annotations(Class<?> type, Map<String, Object> memberValues) {
        this.type = type;
        this.memberValues = memberValues;
    }

    /**
     * The values in an attribute, each followed by its members. A value is four words: its name,
     * its tag (JVMS 4.7.16.1), a descriptor or string, and a count, bits or constant's name.
     * `wanted` is OWN, DEFAULT, or a parameter counted from the last.
     */
    private static native String[] read(Object element, int wanted);

    public static Annotation[] of(AnnotatedElement element) {
        return reader(element, OWN).annotations();
    }

    public static Annotation[] ofParameter(Executable executable, int index) {
        return reader(executable, executable.getParameterCount() - 1 - index).annotations();
    }

    public static Object defaultOf(Method method) {
        AnnotationReader reader = reader(method, DEFAULT);
        return reader.hasMore() ? reader.value(method.getReturnType()) : null;
    }

    private static AnnotationReader reader(Object element, int wanted) {
        Class<?> home = element instanceof Class ? (Class<?>) element
                : element instanceof Member ? ((Member) element).getDeclaringClass()
                : ((RecordComponent) element).getDeclaringRecord();
        return new AnnotationReader(home, read(element, wanted));
    }

    public static <T> T find(Annotation[] annotations, Class<T> type) {
        for (Annotation each : annotations) if (each.annotationType() == type) return (T) each;
        return null;
    }

    public static <T> T[] findAll(Annotation[] annotations, Class<T> type) {
        Repeatable repeatable = type.getAnnotation(Repeatable.class);
        List<Object> found = new ArrayList<>();
        for (Annotation each : annotations) {
            if (each.annotationType() == type) found.add(each);
            if (repeatable != null && each.annotationType() == repeatable.value()) {
                Collections.addAll(found, (Object[]) valuesOf(each).get("value"));
            }
        }
        return found.toArray((T[]) Array.newInstance(type, 0));
    }

    private static Map<String, Object> valuesOf(Object annotation) {
        return ((Annotations) Proxy.getInvocationHandler(annotation)).memberValues;
    }

    public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (arguments != null) {
            return type.isInstance(arguments[0]) && toString().equals(arguments[0].toString());
        }
        switch (method.getName()) {
            case "annotationType": return type;
            case "toString": return toString();
            case "hashCode": return hash();
            default: return memberValues.get(method.getName());
        }
    }

    private int hash() {
        int sum = 0;
        for (Map.Entry<String, Object> member : memberValues.entrySet()) {
            // An array of one hashes to 31 more than its element.
            sum += 127 * member.getKey()
                    .hashCode() ^ Arrays.deepHashCode(new Object[] {member.getValue()}) - 31;
        }
        return sum;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "@" + type.getName() + "(", ")");
        for (String name : memberValues.keySet()) {
            boolean isBare = Vm.jdk() > 8 && memberValues.size() == 1 && name.equals("value");
            text.add((isBare ? "" : name + "=") + show(memberValues.get(name)));
        }
        return text.toString();
    }

    private static String show(Object value) {
        boolean isOld = Vm.jdk() == 8;
        if (value.getClass().isArray()) {
            StringJoiner text = new StringJoiner(", ", isOld ? "[" : "{", isOld ? "]" : "}");
            for (int i = 0; i < Array.getLength(value); i++) text.add(show(Array.get(value, i)));
            return text.toString();
        }
        if (isOld) return value.toString();
        if (value instanceof String) return "\"" + value + "\"";
        if (value instanceof Character) return "'" + value + "'";
        if (value instanceof Class) return ((Class<?>) value).getTypeName() + ".class";
        return value + (value instanceof Long ? "L" : value instanceof Float ? "f" : "");
    }
}
