package java.lang.reflect;

import heaplab.*;
import java.lang.annotation.Annotation;

/** One component of a record. The JVM makes these objects and fills their fields. */
@Since(16)
public final class RecordComponent implements AnnotatedElement {
    private Class<?> clazz, type;
    private String name, signature;
    /** Its place in the Record attribute. */
    private int slot;

    private RecordComponent() {}

    public String getName() { return name; }
    public Class<?> getType() { return type; }
    public String getGenericSignature() { return signature; }
    public Type getGenericType() {
        return signature == null ? type : new Signatures(clazz, signature).types()[0];
    }
    public Class<?> getDeclaringRecord() { return clazz; }

    public Method getAccessor() {
        try {
            return clazz.getDeclaredMethod(name);
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return getDeclaredAnnotation(type);
    }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return Annotations.of(this); }
    public String toString() { return getType().getTypeName() + " " + getName(); }
}
