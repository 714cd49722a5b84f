package java.lang.reflect;

import heaplab.Vm;
import java.io.Serializable;
import java.util.*;

/**
 * The superclass of classes that are made at run time to send every call to a handler. Each such
 * class takes Metaspace, and lives as long as its loader.
 */
public class Proxy implements Serializable {
    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) { h = Objects.requireNonNull(handler); }

    /** The loader's one proxy class for these interfaces, which is defined on first use. */
    private static native Class<?> define(ClassLoader loader, Class<?>[] interfaces);

    public static Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        Set<Class<?>> seen = new HashSet<>();
        for (Class<?> type : interfaces) {
            if (!type.isInterface()) {
                throw new IllegalArgumentException(type.getName() + " is not an interface");
            }
            if (!isVisible(type, loader)) {
                throw new IllegalArgumentException((Vm.jdk() == 8 ? type
                        : type.getName() + " referenced from a method")
                        + " is not visible from class loader");
            }
            if (!seen.add(type)) {
                throw new IllegalArgumentException("repeated interface: " + type.getName());
            }
        }
        return define(loader, interfaces);
    }

    private static boolean isVisible(Class<?> type, ClassLoader loader) {
        try {
            return Class.forName(type.getName(), false, loader) == type;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces,
            InvocationHandler handler) {
        Objects.requireNonNull(handler);
        try {
            return getProxyClass(loader, interfaces).getConstructors()[0].newInstance(handler);
        } catch (ReflectiveOperationException e) {
            throw new InternalError(e);
        }
    }

    public static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class;
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) {
            throw new IllegalArgumentException("not a proxy instance");
        }
        return ((Proxy) proxy).h;
    }
}
