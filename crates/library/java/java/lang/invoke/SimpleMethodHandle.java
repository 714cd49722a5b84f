package java.lang.invoke;

/** The class of every method handle. The JVM makes the direct ones, and fills their fields. */
final class SimpleMethodHandle extends MethodHandle {
    SimpleMethodHandle(MethodType type, Body body) { super(type, body); }
}
