package java.util.function;

/** Gives a double, unboxed. */
@FunctionalInterface
public interface DoubleSupplier {
    double getAsDouble();
}
