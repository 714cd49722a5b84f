package java.util.function;

/** Combines two doubles, unboxed. */
@FunctionalInterface
public interface DoubleBinaryOperator {
    double applyAsDouble(double left, double right);
}
