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

    public Object invoke(Object proxy, Method method, Object[] arguments)
            throws ReflectiveOperationException {
        if (arguments != null) return isEqual(arguments[0]);
        switch (method.getName()) {
            case "annotationType": return type;
            case "toString": return toString();
            case "hashCode": return hash();
        }
        Object value = memberValues.get(method.getName());
        if (value == null || !value.getClass().isArray()) return value;
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        return copy;
    }

    private boolean isEqual(Object other) throws ReflectiveOperationException {
        if (!type.isInstance(other)) return false;
        for (String name : memberValues.keySet()) {
            Object theirs = type.getDeclaredMethod(name).invoke(other);
            if (!Objects.deepEquals(memberValues.get(name), theirs)) return false;
        }
        return true;
    }

    private int hash() {
        int sum = 0;
        for (Map.Entry<String, Object> member : memberValues.entrySet()) {
            // An array of one hashes to 31 more than its element.
            int value = Arrays.deepHashCode(new Object[] {member.getValue()}) - 31;
            sum += 127 * member.getKey().hashCode() ^ value;
        }
        return sum;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "@" + nameOf(type) + "(", ")");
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
        if (value instanceof String) return quote(value.toString(), '"');
        if (value instanceof Character) return quote(value.toString(), '\'');
        if (value instanceof Class) return nameOf((Class<?>) value) + ".class";
        if (value instanceof Byte) return String.format("(byte)0x%02x", value);
        if (value instanceof Enum) return ((Enum<?>) value).name();
        String suffix = value instanceof Long ? "L" : value instanceof Float ? "f" : "";
        double number = value instanceof Number ? ((Number) value).doubleValue() : 0;
        if (!Double.isFinite(number)) {
            return (number > 0 ? "1.0" : number < 0 ? "-1.0" : "0.0") + suffix + "/0.0" + suffix;
        }
        return value + suffix;
    }

    private static String nameOf(Class<?> type) {
        return Vm.jdk() < 21 || type.getCanonicalName() == null ? type.getTypeName()
                : type.getCanonicalName();
    }

    private static String quote(String text, char mark) {
        StringBuilder quoted = new StringBuilder().append(mark);
        for (char c : text.toCharArray()) {
            int escape = "\b\f\n\r\t\\".indexOf(c);
            if (escape >= 0) quoted.append('\\').append("bfnrt\\".charAt(escape));
            else if (c == mark) quoted.append('\\').append(c);
            else if (c >= ' ' && c <= '~') quoted.append(c);
            else quoted.append(String.format("\\u%04x", (int) c));
        }
        return quoted.append(mark).toString();
    }
}
