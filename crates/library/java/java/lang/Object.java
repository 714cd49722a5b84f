package java.lang;

/** The root of all classes. It has no fields, so an instance is a header alone. */
public class Object {
    public Object() {}

    /** The class that the header points to. */
    public final native Class<?> getClass();
    /** The identity hash: chosen on first use, then kept in the header. */
    public native int hashCode();
    /** A shallow copy, if the class is Cloneable. */
    protected native Object clone() throws CloneNotSupportedException;
    /** Wakes one thread that waits on this monitor, which the caller must hold. */
    public final native void notify();
    /** Wakes every thread that waits on this monitor, which the caller must hold. */
    public final native void notifyAll();
    /** Gives up the monitor until notified, interrupted or timed out. Zero means no limit. */
    public final native void wait(long millis) throws InterruptedException;

    public final void wait() throws InterruptedException { wait(0); }
    public final void wait(long millis, int nanos) throws InterruptedException {
        wait(Thread.roundUp(millis, nanos));
    }
    public boolean equals(Object other) { return this == other; }
    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }
    protected void finalize() throws Throwable {}
}
