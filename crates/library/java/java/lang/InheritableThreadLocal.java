package java.lang;

/** A thread local whose values a new thread copies from the thread that constructs it. */
public class InheritableThreadLocal<T> extends ThreadLocal<T> {
    protected T childValue(T parentValue) { return parentValue; }
    ThreadLocalMap getMap(Thread thread) { return thread.inheritableThreadLocals; }
    ThreadLocalMap createMap(Thread thread) {
        return thread.inheritableThreadLocals = new ThreadLocalMap(16);
    }
}
