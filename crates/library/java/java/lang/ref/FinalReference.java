package java.lang.ref;

/** Made pending with its referent kept, so that finalize() can still be called on it. */
class FinalReference<T> extends Reference<T> {
    FinalReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
}
