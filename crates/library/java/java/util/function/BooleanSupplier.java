package java.util.function;

/** Gives a boolean, unboxed. */
@FunctionalInterface
public interface BooleanSupplier {
    boolean getAsBoolean();
}
