package java.lang.reflect;

import heaplab.Annotations;
import java.lang.annotation.Annotation;

/** One parameter of a method or constructor. */
public final class Parameter implements AnnotatedElement {
    private final Executable executable;
    private final int index;

    Parameter(Executable executable, int index) {
        this.executable = executable;
        this.index = index;
    }

    public Executable getDeclaringExecutable() { return executable; }
    public boolean isNamePresent() {
        String[] names = executable.parameterNames;
        return names != null && index < names.length && names[index] != null;
    }
    public String getName() {
        return isNamePresent() ? executable.parameterNames[index] : "arg" + index;
    }
    public Class<?> getType() { return executable.parameterTypes[index]; }
    public boolean isVarArgs() {
        return executable.isVarArgs() && index == executable.getParameterCount() - 1;
    }
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return getDeclaredAnnotation(type);
    }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() {
        return Annotations.ofParameter(executable, index);
    }
    public boolean equals(Object other) {
        return other instanceof Parameter && ((Parameter) other).index == index
                && ((Parameter) other).executable.equals(executable);
    }
    public int hashCode() { return executable.hashCode() ^ index; }

    public String toString() {
        String type = getParameterizedType().getTypeName();
        return (isVarArgs() ? withDots(type) : type) + " " + getName();
    }

    static String withDots(String type) {
        return type.endsWith("[]") ? type.substring(0, type.length() - 2) + "..." : type;
    }

    public Type getParameterizedType() {
        Type[] types = executable.getGenericParameterTypes();
        // A signature leaves out the parameters that the compiler added.
        return types.length == executable.getParameterCount() ? types[index] : getType();
    }
}
