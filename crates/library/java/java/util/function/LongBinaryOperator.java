package java.util.function;

/** Combines two longs, unboxed. */
@FunctionalInterface
public interface LongBinaryOperator {
    long applyAsLong(long left, long right);
}
