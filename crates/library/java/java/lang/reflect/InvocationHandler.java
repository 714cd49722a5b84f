package java.lang.reflect;

/** Receives every call that is made on a proxy. */
public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;
}
