package java.lang.ref;

/** Tells its queue that an object has died, and never gives the object back. */
public class PhantomReference<T> extends Reference<T> {
    public PhantomReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    public T get() { return null; }
}
