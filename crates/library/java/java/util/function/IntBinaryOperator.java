package java.util.function;

/** Combines two ints, unboxed. */
@FunctionalInterface
public interface IntBinaryOperator {
    int applyAsInt(int left, int right);
}
