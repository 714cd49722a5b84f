package java.lang.reflect;

import heaplab.*;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.StringJoiner;

/** A method or constructor. The JVM makes these objects and fills their fields. */
public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    static final int BRIDGE = 0x40, VARARGS = 0x80, SYNTHETIC = 0x1000;

    Class<?> clazz;
    /** Its place among the methods of the class file. */
    int slot;
    int modifiers;
    String signature;
    Class<?>[] parameterTypes, exceptionTypes;
    /** Null unless the class file has a MethodParameters attribute. */
    String[] parameterNames;

    Executable() {}

    /**
     * These two run it, with arguments in their exact boxes. The second gives a primitive result
     * as the bits of its slot.
     */
    private native Object callForObject(Object target, Object[] arguments);
    private native long callForBits(Object target, Object[] arguments);

    /** Runs it, boxes its result, and wraps what it throws. */
    Object call(Object target, Object[] arguments, Class<?> result)
            throws InvocationTargetException {
        try {
            return result.isPrimitive() ? Members.box(callForBits(target, arguments), result)
                    : callForObject(target, arguments);
        } catch (Throwable e) {
            throw new InvocationTargetException(e);
        }
    }

    Object[] convert(Object[] arguments) {
        int count = arguments == null ? 0 : arguments.length;
        if (count != parameterTypes.length) {
            throw new IllegalArgumentException("wrong number of arguments"
                    + (Vm.jdk() < 21 ? "" : ": " + count + " expected: " + parameterTypes.length));
        }
        Object[] converted = new Object[parameterTypes.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = Members.convert(arguments[i], parameterTypes[i]);
        }
        return converted;
    }

    public Class<?> getDeclaringClass() { return clazz; }
    public int getModifiers() { return modifiers; }
    public boolean isSynthetic() { return (modifiers & SYNTHETIC) != 0; }
    public boolean isVarArgs() { return (modifiers & VARARGS) != 0; }
    public int getParameterCount() { return parameterTypes.length; }
    public Class<?>[] getParameterTypes() { return parameterTypes.clone(); }
    public Class<?>[] getExceptionTypes() { return exceptionTypes.clone(); }
    public boolean equals(Object other) {
        return other instanceof Executable && ((Executable) other).clazz == clazz
                && ((Executable) other).slot == slot;
    }
    public int hashCode() {
        return clazz.getName().hashCode() ^ (this instanceof Method ? getName().hashCode() : 0);
    }
    public String toString() { return describe(false); }
    public String toGenericString() { return describe(true); }

    public Type[] getGenericParameterTypes() {
        if (signature == null) return getParameterTypes();
        Type[] types = new Signatures(this, signature).types();
        return Arrays.copyOf(types, types.length - 1);
    }

    public Type[] getGenericExceptionTypes() {
        Type[] types = new Signatures(this, signature).thrown();
        return types.length > 0 ? types : getExceptionTypes();
    }

    public Parameter[] getParameters() {
        Parameter[] parameters = new Parameter[parameterTypes.length];
        for (int i = 0; i < parameters.length; i++) parameters[i] = new Parameter(this, i);
        return parameters;
    }

    public Annotation[][] getParameterAnnotations() {
        Annotation[][] all = new Annotation[parameterTypes.length][];
        for (int i = 0; i < all.length; i++) all[i] = Annotations.ofParameter(this, i);
        return all;
    }

    private String describe(boolean isGeneric) {
        String text = Modifier.prefix(modifiers & Modifier.methodModifiers());
        Method method = this instanceof Method ? (Method) this : null;
        if (method != null && method.isDefault()) text += "default ";
        if (isGeneric && getTypeParameters().length > 0) {
            text += Signatures.declare(getTypeParameters()) + " ";
        }
        if (method != null) {
            text += (isGeneric ? method.getGenericReturnType() : method.getReturnType())
                    .getTypeName() + " " + clazz.getName() + ".";
        }
        String parameters = list("", isGeneric ? getGenericParameterTypes() : parameterTypes);
        if (isGeneric && isVarArgs()) parameters = Parameter.withDots(parameters);
        return text + getName() + "(" + parameters + ")"
                + list(" throws ", isGeneric ? getGenericExceptionTypes() : exceptionTypes);
    }

    private static String list(String before, Type[] types) {
        StringJoiner text = new StringJoiner(",", before, "").setEmptyValue("");
        for (Type type : types) text.add(type.getTypeName());
        return text.toString();
    }
}
