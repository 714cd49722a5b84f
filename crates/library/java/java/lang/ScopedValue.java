package java.lang;

import heaplab.Since;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/** Like a ThreadLocal that is set for one call, so it cannot be left behind to leak. */
@Since(25)
public final class ScopedValue<T> {
    /** An array of one element, since null can be bound too. */
    private final ThreadLocal<Object[]> binding = new ThreadLocal<>();

    private ScopedValue() {}
    public static <T> ScopedValue<T> newInstance() { return new ScopedValue<>(); }
    public static <T> Carrier where(ScopedValue<T> key, T value) {
        return new Carrier(Runnable::run).where(key, value);
    }

    public boolean isBound() { return binding.get() != null; }
    public T orElse(T other) { return isBound() ? get() : other; }
    public T get() {
        if (!isBound()) throw new NoSuchElementException("ScopedValue not bound");
        return (T) binding.get()[0];
    }

    public static final class Carrier {
        private final Consumer<Runnable> runner;

        private Carrier(Consumer<Runnable> runner) { this.runner = runner; }
        public void run(Runnable task) { runner.accept(task); }

        public <T> Carrier where(ScopedValue<T> key, T value) {
            return new Carrier(task -> run(() -> {
                Object[] outer = key.binding.get();
                key.binding.set(new Object[] {value});
                try {
                    task.run();
                } finally {
                    key.binding.set(outer);
                }
            }));
        }
    }
}
