package java.util.concurrent;

/** A step that others can be chained to. Use it through toCompletableFuture(). */
public interface CompletionStage<T> {
    CompletableFuture<T> toCompletableFuture();
}
