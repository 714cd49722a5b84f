package java.util.function;

/** Gives an int, unboxed. */
@FunctionalInterface
public interface IntSupplier {
    int getAsInt();
}
