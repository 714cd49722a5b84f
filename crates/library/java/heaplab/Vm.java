package heaplab;

/** What several packages of the library ask of the JVM itself. */
public final class Vm {
    private Vm() {}

    /** The JDK being imitated, such as 8. Some messages and names depend on it. */
    public static native int jdk();

    /** The class whose code called the method that calls this one. */
    public static native Class<?> caller();

    /** The JVM's flags, as they were written. */
    public static native String[] flags();

    /** The starting system properties: a key, its value, the next key, and so on. */
    public static native String[] properties();

    /** A zeroed object of an initialized class, on which no constructor has run. */
    public static native Object allocate(Class<?> type) throws InstantiationException;

    /** Loads, links and initializes a class, unless that is done. */
    public static native void initialize(Class<?> type);

    /** Runs the finalizers that are due, and waits for them. */
    public static void runFinalization() { if (finalization != null) finalization.run(); }

    /** Lets other packages reach the private machinery of java.lang.ref, which sets these. */
    public static Runnable finalization, referenceHandling;
    public static java.util.function.IntSupplier finalizerQueue;

    /** Throws unless a stretch lies within an array or string of this size. */
    public static void checkRange(int offset, int length, int size) {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new IndexOutOfBoundsException();
        }
    }

    /** Throws any exception, checked or not: only the compiler cares which it is. */
    public static <X extends Throwable> X rethrow(Throwable exception) throws X {
        throw (X) exception;
    }
}
