package java.lang.invoke;

/** What the JVM calls to link call sites and constants, and what the code that it makes calls. */
final class Linker {
    static boolean isInt(Object value, int label) {
        return value instanceof Number ? ((Number) value).intValue() == label
                : value instanceof Character && (Character) value == label;
    }

    static boolean isConstant(Object value, Class<?> type, String name) {
        return type.isInstance(value) && ((Enum<?>) value).name().equals(name);
    }
}
