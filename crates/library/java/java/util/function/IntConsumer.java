package java.util.function;

import java.util.Objects;

/** Acts on an int, unboxed. */
@FunctionalInterface
public interface IntConsumer {
    void accept(int value);

    default IntConsumer andThen(IntConsumer after) {
        Objects.requireNonNull(after);
        return v -> {
            accept(v);
            after.accept(v);
        };
    }
}
