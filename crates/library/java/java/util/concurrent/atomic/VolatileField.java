package java.util.concurrent.atomic;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** A volatile field reached by reflection, for the field updaters. */
final class VolatileField {
    private static final Object LOCK = new Object();
    private final Field field;

    VolatileField(Class<?> owner, Class<?> type, String name) {
        try {
            field = owner.getDeclaredField(name);
        } catch (NoSuchFieldException e) {
            throw new RuntimeException(e);
        }
        if (field.getType() != type) {
            if (!type.isPrimitive()) throw new ClassCastException();
            throw new IllegalArgumentException(
                    "Must be " + (type == int.class ? "integer" : type) + " type");
        }
        if (!Modifier.isVolatile(field.getModifiers()))
            throw new IllegalArgumentException("Must be volatile type");
        field.setAccessible(true);
    }

    Object get(Object o) {
        try {
            return field.get(o);
        } catch (IllegalAccessException e) {
            throw new RuntimeException(e);
        }
    }

    void set(Object o, Object value) {
        try {
            field.set(o, value);
        } catch (IllegalAccessException e) {
            throw new RuntimeException(e);
        }
    }

    boolean compareAndSet(Object o, Object expected, Object value) {
        synchronized (LOCK) {
            boolean same =
                    field.getType().isPrimitive() ? expected.equals(get(o)) : expected == get(o);
            if (same) set(o, value);
            return same;
        }
    }
}
