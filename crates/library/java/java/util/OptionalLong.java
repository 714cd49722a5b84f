package java.util;

import heaplab.Since;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** One long or none. */
public final class OptionalLong {
    private final Optional<Long> boxed;

    private OptionalLong(Long value) { boxed = Optional.ofNullable(value); }
    public static OptionalLong empty() { return new OptionalLong(null); }
    public static OptionalLong of(long value) { return new OptionalLong(value); }
    public long getAsLong() { return boxed.get(); }
    public boolean isPresent() { return boxed.isPresent(); }

    @Since(11) public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(LongConsumer action) {
        if (isPresent()) action.accept(getAsLong());
    }

    public long orElse(long other) { return boxed.orElse(other); }

    public long orElseGet(LongSupplier other) {
        return isPresent() ? getAsLong() : other.getAsLong();
    }

    @Since(10) public long orElseThrow() {
        return getAsLong();
    }

    public <X extends Throwable> long orElseThrow(Supplier<X> error) throws X {
        return boxed.orElseThrow(error);
    }

    public boolean equals(Object o) {
        return o instanceof OptionalLong && boxed.equals(((OptionalLong) o).boxed);
    }

    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return boxed.toString().replace("Optional", "OptionalLong"); }
}
