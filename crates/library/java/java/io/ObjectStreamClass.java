package java.io;

import heaplab.Vm;
import java.lang.reflect.*;
import java.util.ArrayList;
import java.util.List;

/** A class as serialization sees it. */
public class ObjectStreamClass implements Serializable {
    private final String name;

    ObjectStreamClass(String name) { this.name = name; }

    public String getName() { return name; }

    /** The class and its Serializable ancestors, the oldest first. */
    static List<Class<?>> levels(Class<?> type) {
        List<Class<?>> levels = new ArrayList<>();
        for (; Serializable.class.isAssignableFrom(type); type = type.getSuperclass()) {
            levels.add(0, type);
        }
        return levels;
    }

    static List<Field> fields(Class<?> level) {
        int skipped = Modifier.STATIC | Modifier.TRANSIENT;
        List<Field> fields = new ArrayList<>();
        for (Field field : level.getDeclaredFields()) {
            if ((field.getModifiers() & skipped) == 0) fields.add(field);
        }
        return fields;
    }

    private static Object call(Class<?> level, Object object, String name, Class<?>[] types,
            Object... arguments) throws NoSuchMethodException {
        try {
            return level.getDeclaredMethod(name, types).invoke(object, arguments);
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        } catch (InvocationTargetException e) {
            throw Vm.<RuntimeException>rethrow(e.getCause());
        }
    }

    static boolean callHook(Class<?> level, Object object, String name, Class<?> type,
            Object stream) {
        try {
            call(level, object, name, new Class<?>[] {type}, stream);
            return true;
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    /** What writeReplace or readResolve gives, or else the object itself. */
    static Object substitute(Object object, String name) {
        try {
            return call(object.getClass(), object, name, null);
        } catch (NoSuchMethodException e) {
            return object;
        }
    }
}
