package java.io;

import heaplab.Vm;
import java.lang.reflect.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A class as serialization sees it. */
public class ObjectStreamClass implements Serializable {
    /** Those of java.util that work out their transient fields again when they are read. */
    private static final List<String> REBUILT = Arrays.asList("HashMap", "LinkedHashMap",
            "Hashtable", "HashSet", "LinkedList", "Pattern", "AbstractOwnableSynchronizer");

    private final String name;

    ObjectStreamClass(String name) { this.name = name; }

    public String getName() { return name; }

    /** The class and its Serializable ancestors, the oldest first. */
    static List<Class<?>> levels(Class<?> type) {
        List<Class<?>> levels = new ArrayList<>();
        for (; isWritten(type); type = type.getSuperclass()) levels.add(0, type);
        return levels;
    }

    /** The library keeps the state of some public classes in a superclass that is not public. */
    private static boolean isWritten(Class<?> level) {
        return Serializable.class.isAssignableFrom(level)
                || level.getClassLoader() == null && !Modifier.isPublic(level.getModifiers());
    }

    /** The rest of java.util needs no hooks, since its transient fields are written too. */
    static List<Field> fields(Class<?> level) {
        boolean isWhole = level.getName().startsWith("java.util.")
                && !REBUILT.contains(level.getSimpleName());
        int skipped = Modifier.STATIC | (isWhole ? 0 : Modifier.TRANSIENT);
        List<Field> fields = new ArrayList<>();
        for (Field field : level.getDeclaredFields()) {
            if ((field.getModifiers() & skipped) == 0) fields.add(field);
        }
        return fields;
    }

    /** Null if the class does not declare it. */
    private static Method hook(Class<?> level, String name, Class<?>... types) {
        try {
            return level.getDeclaredMethod(name, types);
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    private static Object call(Method hook, Object object, Object... arguments) {
        try {
            return hook.invoke(object, arguments);
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        } catch (InvocationTargetException e) {
            throw Vm.<RuntimeException>rethrow(e.getCause());
        }
    }

    static boolean callHook(Class<?> level, Object object, String name, Class<?> type,
            Object stream) {
        Method hook = hook(level, name, type);
        if (hook != null) call(hook, object, stream);
        return hook != null;
    }

    /** What writeReplace or readResolve gives, or else the object itself. */
    static Object substitute(Object object, String name) {
        Class<?> type = object.getClass();
        if (object instanceof String || object instanceof Enum || type.isArray()) return object;
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            Method hook = hook(level, name);
            if (hook == null) continue;
            boolean isInherited = level == type || !Modifier.isPrivate(hook.getModifiers());
            return isInherited ? call(hook, object) : object;
        }
        return object;
    }
}
