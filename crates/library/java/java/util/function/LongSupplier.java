package java.util.function;

/** Gives a long, unboxed. */
@FunctionalInterface
public interface LongSupplier {
    long getAsLong();
}
