package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A key into a map that each thread owns. The map holds keys weakly but values strongly, so a value
 * outlives its key until the thread happens to sweep that slot: the classic leak.
 */
public class ThreadLocal<T> {
    /** Steps by 2^32 times the golden ratio, which spreads keys evenly over a power of two. */
    private static final int HASH_INCREMENT = 0x61c88647;
    private static int nextHashCode;

    private final int threadLocalHashCode = nextHashCode();

    public ThreadLocal() {}

    private static synchronized int nextHashCode() {
        return (nextHashCode += HASH_INCREMENT) - HASH_INCREMENT;
    }

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new SuppliedThreadLocal<S>(supplier);
    }
    protected T initialValue() { return null; }
    ThreadLocalMap getMap(Thread thread) { return thread.threadLocals; }
    ThreadLocalMap createMap(Thread thread) { return thread.threadLocals = new ThreadLocalMap(16); }

    public T get() {
        ThreadLocalMap map = getMap(Thread.currentThread());
        ThreadLocalMap.Entry entry = map == null ? null : map.getEntry(this);
        return entry != null ? (T) entry.value : store(initialValue());
    }

    public void set(T value) { store(value); }

    private T store(T value) {
        ThreadLocalMap map = getMap(Thread.currentThread());
        (map != null ? map : createMap(Thread.currentThread())).set(this, value);
        return value;
    }

    public void remove() {
        ThreadLocalMap map = getMap(Thread.currentThread());
        if (map != null) map.remove(this);
    }

    static final class SuppliedThreadLocal<T> extends ThreadLocal<T> {
        private final Supplier<? extends T> supplier;

        SuppliedThreadLocal(Supplier<? extends T> supplier) {
            this.supplier = Objects.requireNonNull(supplier);
        }

        protected T initialValue() { return supplier.get(); }
    }

    /**
     * Open addressing: a key lies at its home slot or later in the same unbroken run of entries. An
     * entry is stale once its key has been collected.
     */
    static class ThreadLocalMap {
        static class Entry extends WeakReference<ThreadLocal<?>> {
            Object value;

            Entry(ThreadLocal<?> key, Object value) {
                super(key);
                this.value = value;
            }
        }

        private Entry[] table;
        private int size;
        private int threshold;

        ThreadLocalMap(int capacity) { allocate(capacity); }

        private void allocate(int capacity) {
            table = new Entry[capacity];
            threshold = capacity * 2 / 3;
            size = 0;
        }

        private int home(ThreadLocal<?> key) { return key.threadLocalHashCode & table.length - 1; }
        private int step(int slot, int by) { return slot + by & table.length - 1; }
        private boolean isStale(int slot) {
            return table[slot] != null && table[slot].get() == null;
        }

        private void place(Entry entry, ThreadLocal<?> key) {
            int slot = home(key);
            while (table[slot] != null) slot = step(slot, 1);
            table[slot] = entry;
            size++;
        }

        ThreadLocalMap forChild() {
            ThreadLocalMap child = new ThreadLocalMap(table.length);
            for (Entry entry : table) {
                InheritableThreadLocal<Object> key = entry == null
                        ? null : (InheritableThreadLocal<Object>) entry.get();
                if (key != null) child.place(new Entry(key, key.childValue(entry.value)), key);
            }
            return child;
        }

        /** A direct hit sweeps nothing. */
        Entry getEntry(ThreadLocal<?> key) {
            for (int slot = home(key); table[slot] != null; ) {
                if (table[slot].get() == key) return table[slot];
                if (isStale(slot)) expungeStaleEntry(slot);
                else slot = step(slot, 1);
            }
            return null;
        }

        void set(ThreadLocal<?> key, Object value) {
            int slot = home(key);
            for (; table[slot] != null; slot = step(slot, 1)) {
                if (table[slot].get() == key) {
                    table[slot].value = value;
                    return;
                }
                if (isStale(slot)) {
                    replaceStaleEntry(key, value, slot);
                    return;
                }
            }
            table[slot] = new Entry(key, value);
            if (!cleanSomeSlots(slot, ++size) && size >= threshold) rehash();
        }

        void remove(ThreadLocal<?> key) {
            for (int slot = home(key); table[slot] != null; slot = step(slot, 1)) {
                if (table[slot].get() == key) {
                    table[slot].clear();
                    expungeStaleEntry(slot);
                    return;
                }
            }
        }

        /** Puts the key in a stale slot, then sweeps the whole run that holds it. */
        private void replaceStaleEntry(ThreadLocal<?> key, Object value, int stale) {
            int slot = stale;
            while (table[slot] != null && table[slot].get() != key) slot = step(slot, 1);
            Entry dead = table[stale];
            dead.value = null;
            table[stale] = table[slot] != null ? table[slot] : new Entry(key, null);
            table[stale].value = value;
            if (table[slot] != null) table[slot] = dead;

            slot = stale;
            while (table[step(slot, -1)] != null) slot = step(slot, -1);
            while (table[slot] != null && !isStale(slot)) slot = step(slot, 1);
            if (table[slot] != null) cleanSomeSlots(expungeStaleEntry(slot), table.length);
        }

        /**
         * Drops the stale entries from here to the run's end, closes the gaps, and returns that
         * end.
         */
        private int expungeStaleEntry(int slot) {
            for (; table[slot] != null; slot = step(slot, 1)) {
                Entry entry = table[slot];
                table[slot] = null;
                size--;
                keepIfLive(entry);
            }
            return slot;
        }

        private void keepIfLive(Entry entry) {
            ThreadLocal<?> key = entry.get();
            if (key == null) entry.value = null;
            else place(entry, key);
        }

        /** Looks at about log2(budget) slots, and for longer each time it finds a stale one. */
        private boolean cleanSomeSlots(int slot, int budget) {
            boolean found = false;
            for (; budget > 0; budget /= 2) {
                slot = step(slot, 1);
                if (isStale(slot)) {
                    slot = expungeStaleEntry(slot);
                    budget = table.length;
                    found = true;
                }
            }
            return found;
        }

        private void rehash() {
            for (int slot = 0; slot < table.length; slot++) {
                if (isStale(slot)) expungeStaleEntry(slot);
            }
            if (size < threshold - threshold / 4) return;
            Entry[] old = table;
            allocate(old.length * 2);
            for (Entry entry : old) if (entry != null) keepIfLive(entry);
        }
    }
}
