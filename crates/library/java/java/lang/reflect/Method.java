package java.lang.reflect;

import heaplab.*;

/** A method of a class. It keeps that class, and so its loader, alive. */
public final class Method extends Executable {
    private String name;
    private Class<?> returnType;

    private Method() {}

    public Object getDefaultValue() { return Annotations.defaultOf(this); }
    public String getName() { return name; }
    public Class<?> getReturnType() { return returnType; }
    public boolean isBridge() { return (modifiers & BRIDGE) != 0; }
    public boolean isDefault() {
        return clazz.isInterface() && (modifiers & (Modifier.PUBLIC | Modifier.ABSTRACT
                | Modifier.STATIC)) == Modifier.PUBLIC;
    }
    public TypeVariable<Method>[] getTypeParameters() {
        return new Signatures(this, signature).variables();
    }

    public Type getGenericReturnType() {
        Type[] types = new Signatures(this, signature).types();
        return signature == null ? returnType : types[types.length - 1];
    }

    public Object invoke(Object target, Object... arguments) throws IllegalAccessException,
            IllegalArgumentException, InvocationTargetException {
        if (!Modifier.isStatic(modifiers) && target == null) throw new NullPointerException();
        Members.checkAccess(Vm.caller(), this, target);
        if (!Modifier.isStatic(modifiers) && !clazz.isInstance(target)) {
            throw new IllegalArgumentException(Vm.jdk() < 25
                    ? "object is not an instance of declaring class"
                    : "object of type " + target.getClass().getName() + " is not an instance of "
                            + clazz.getName());
        }
        if (Modifier.isStatic(modifiers)) Vm.initialize(clazz);
        return call(target, convert(arguments), returnType);
    }
}
