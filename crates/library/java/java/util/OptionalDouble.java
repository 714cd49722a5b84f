package java.util;

import heaplab.Since;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** One double or none. */
public final class OptionalDouble {
    private final Optional<Double> boxed;

    private OptionalDouble(Double value) { boxed = Optional.ofNullable(value); }
    public static OptionalDouble empty() { return new OptionalDouble(null); }
    public static OptionalDouble of(double value) { return new OptionalDouble(value); }
    public double getAsDouble() { return boxed.get(); }
    public boolean isPresent() { return boxed.isPresent(); }

    @Since(11) public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(DoubleConsumer action) {
        if (isPresent()) action.accept(getAsDouble());
    }

    public double orElse(double other) { return boxed.orElse(other); }

    public double orElseGet(DoubleSupplier other) {
        return isPresent() ? getAsDouble() : other.getAsDouble();
    }

    @Since(10) public double orElseThrow() {
        return getAsDouble();
    }

    public <X extends Throwable> double orElseThrow(Supplier<X> error) throws X {
        return boxed.orElseThrow(error);
    }

    public boolean equals(Object o) {
        return o instanceof OptionalDouble && boxed.equals(((OptionalDouble) o).boxed);
    }

    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return boxed.toString().replace("Optional", "OptionalDouble"); }
}
