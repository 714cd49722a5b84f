package java.util.function;

/** Turns a double into an object. */
@FunctionalInterface
public interface DoubleFunction<R> {
    R apply(double value);
}
