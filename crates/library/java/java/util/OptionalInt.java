package java.util;

import heaplab.Since;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** One int or none. */
public final class OptionalInt {
    private final Optional<Integer> boxed;

    private OptionalInt(Integer value) { boxed = Optional.ofNullable(value); }
    public static OptionalInt empty() { return new OptionalInt(null); }
    public static OptionalInt of(int value) { return new OptionalInt(value); }
    public int getAsInt() { return boxed.get(); }
    public boolean isPresent() { return boxed.isPresent(); }

    @Since(11) public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(IntConsumer action) {
        if (isPresent()) action.accept(getAsInt());
    }

    public int orElse(int other) { return boxed.orElse(other); }
    public int orElseGet(IntSupplier other) { return isPresent() ? getAsInt() : other.getAsInt(); }

    @Since(10) public int orElseThrow() {
        return getAsInt();
    }

    public <X extends Throwable> int orElseThrow(Supplier<X> error) throws X {
        return boxed.orElseThrow(error);
    }

    public boolean equals(Object o) {
        return o instanceof OptionalInt && boxed.equals(((OptionalInt) o).boxed);
    }

    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return boxed.toString().replace("Optional", "OptionalInt"); }
}
