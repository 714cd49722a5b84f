package java.lang.reflect;

import heaplab.Annotations;
import heaplab.Since;
import java.lang.annotation.Annotation;

/** One component of a record. The JVM makes these objects and fills their fields. */
@Since(16)
public final class RecordComponent implements AnnotatedElement {
    private Method accessor;

    private RecordComponent() {}

    public Method getAccessor() { return accessor; }
    public String getName() { return accessor.getName(); }
    public Class<?> getType() { return accessor.getReturnType(); }
    public Type getGenericType() { return accessor.getGenericReturnType(); }
    public Class<?> getDeclaringRecord() { return accessor.getDeclaringClass(); }
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return getDeclaredAnnotation(type);
    }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return Annotations.of(this, -1); }
    public String toString() { return getType().getTypeName() + " " + getName(); }
}
