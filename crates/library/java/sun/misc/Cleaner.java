package sun.misc;

import java.lang.ref.PhantomReference;

/** A phantom reference that the Reference Handler runs at once. It frees direct buffers. */
public class Cleaner extends PhantomReference<Object> {
    /** This list keeps the cleaners themselves alive. */
    private static Cleaner first;

    private Cleaner next, prev;
    private Runnable thunk;

    private Cleaner(Object object, Runnable thunk) {
        super(object, null);
        this.thunk = thunk;
    }

    public static synchronized Cleaner create(Object object, Runnable thunk) {
        if (thunk == null) return null;
        Cleaner added = new Cleaner(object, thunk);
        added.next = first;
        if (first != null) first.prev = added;
        return first = added;
    }

    public void clean() {
        Runnable action;
        synchronized (Cleaner.class) {
            if ((action = thunk) == null) return;
            if (prev == null) first = next;
            else prev.next = next;
            if (next != null) next.prev = prev;
            next = prev = null;
            thunk = null;
        }
        action.run();
    }
}
