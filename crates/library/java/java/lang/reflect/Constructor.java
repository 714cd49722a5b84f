package java.lang.reflect;

import heaplab.*;

/** A constructor of a class. */
public final class Constructor<T> extends Executable {
    private Constructor() {}

    public String getName() { return clazz.getName(); }
    public Class<T> getDeclaringClass() { return (Class<T>) clazz; }
    public TypeVariable<Constructor<T>>[] getTypeParameters() {
        return new Signatures(this, signature).variables();
    }

    public T newInstance(Object... arguments) throws InstantiationException, IllegalAccessException,
            IllegalArgumentException, InvocationTargetException {
        Members.checkAccess(Vm.caller(), this, null);
        if (Enum.class.isAssignableFrom(clazz)) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(clazz.getModifiers())) throw new InstantiationException();
        Object object = Vm.allocate(clazz);
        call(object, convert(arguments), void.class);
        return (T) object;
    }
}
