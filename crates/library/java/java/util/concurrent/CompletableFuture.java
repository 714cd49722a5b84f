package java.util.concurrent;

import heaplab.Since;
import java.util.Deque;
import java.util.LinkedList;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;

/** A future with steps chained to it. Until it completes, it keeps them all alive. */
public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
    private static final Executor HERE = Runnable::run;
    private final Outcome<T> outcome = new Outcome<>();
    private final Deque<Runnable> stack = new LinkedList<>();

    public CompletableFuture() {}
    private static Executor pool() { return ForkJoinPool.commonPool(); }

    private boolean finish(T value, Throwable failure) {
        boolean first = outcome.set(value, failure);
        for (Runnable next; (next = pop()) != null;) next.run();
        return first;
    }

    private Runnable pop() {
        synchronized (stack) { return stack.poll(); }
    }

    private void onDone(Runnable action) {
        synchronized (stack) {
            if (!isDone()) {
                stack.push(action);
                return;
            }
        }
        action.run();
    }

    private static CompletionException wrap(Throwable e) {
        return e instanceof CompletionException ? (CompletionException) e
                                                : new CompletionException(e);
    }

    /** The value of a completed stage, or its failure thrown. */
    private T value() {
        if (outcome.failure != null) throw wrap(outcome.failure);
        return outcome.value;
    }

    /** The stage that runs a step after this one. Every other kind of stage is made from it. */
    private <U> CompletableFuture<U> then(Executor executor, Supplier<? extends U> step) {
        CompletableFuture<U> next = new CompletableFuture<>();
        onDone(() -> executor.execute(() -> {
            try {
                if (!next.isDone()) next.finish(step.get(), null);
            } catch (Throwable e) {
                next.finish(null, wrap(e));
            }
        }));
        return next;
    }

    private void relayTo(CompletableFuture<? super T> next) {
        onDone(() ->
                        next.finish(outcome.value,
                                outcome.failure == null ? null : wrap(outcome.failure)));
    }

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.complete(value);
        return future;
    }

    @Since(9) public static <U> CompletableFuture<U> failedFuture(Throwable e) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.completeExceptionally(e);
        return future;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task) {
        return supplyAsync(task, pool());
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task, Executor executor) {
        return completedFuture(null).then(executor, task);
    }

    public static CompletableFuture<Void> runAsync(Runnable task) { return runAsync(task, pool()); }

    public static CompletableFuture<Void> runAsync(Runnable task, Executor executor) {
        return completedFuture(null).thenRunAsync(task, executor);
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = new CompletableFuture<>();
        AtomicInteger left = new AtomicInteger(futures.length + 1);
        Runnable arrive = () -> {
            if (left.decrementAndGet() == 0) all.complete(null);
        };
        for (CompletableFuture<?> f : futures) f.onDone(arrive);
        arrive.run();
        return all.thenRun(() -> {
            for (CompletableFuture<?> f : futures) f.value();
        });
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        CompletableFuture<Object> any = new CompletableFuture<>();
        for (CompletableFuture<?> f : futures) f.relayTo(any);
        return any;
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> f) {
        return thenApplyAsync(f, HERE);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f) {
        return thenApplyAsync(f, pool());
    }

    public <U> CompletableFuture<U> thenApplyAsync(
            Function<? super T, ? extends U> f, Executor executor) {
        return then(executor, () -> f.apply(value()));
    }

    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
        return thenAcceptAsync(action, HERE);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) {
        return thenAcceptAsync(action, pool());
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) {
        return thenApplyAsync(t -> {
            action.accept(t);
            return null;
        }, executor);
    }

    public CompletableFuture<Void> thenRun(Runnable action) { return thenRunAsync(action, HERE); }

    public CompletableFuture<Void> thenRunAsync(Runnable action) {
        return thenRunAsync(action, pool());
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) {
        return thenAcceptAsync(t -> action.run(), executor);
    }

    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> f) {
        return handleAsync(f, HERE);
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f) {
        return handleAsync(f, pool());
    }

    public <U> CompletableFuture<U> handleAsync(
            BiFunction<? super T, Throwable, ? extends U> f, Executor executor) {
        return then(executor, () -> f.apply(outcome.value, outcome.failure));
    }

    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
        return whenCompleteAsync(action, HERE);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
        return whenCompleteAsync(action, pool());
    }

    public CompletableFuture<T> whenCompleteAsync(
            BiConsumer<? super T, ? super Throwable> action, Executor executor) {
        return then(executor, () -> {
            action.accept(outcome.value, outcome.failure);
            return value();
        });
    }

    public <U> CompletableFuture<U> thenCompose(
            Function<? super T, ? extends CompletionStage<U>> f) {
        return thenComposeAsync(f, HERE);
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> f) {
        return thenComposeAsync(f, pool());
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> f, Executor executor) {
        CompletableFuture<U> next = new CompletableFuture<>();
        thenAcceptAsync(t -> f.apply(t).toCompletableFuture().relayTo(next), executor)
                .whenComplete((none, e) -> {
                    if (e != null) next.finish(null, e);
                });
        return next;
    }

    public <U, V> CompletableFuture<V> thenCombine(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) {
        return thenCombineAsync(other, f, HERE);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) {
        return thenCombineAsync(other, f, pool());
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> f, Executor executor) {
        CompletableFuture<? extends U> that = other.toCompletableFuture();
        return allOf(this, that).then(executor, () -> f.apply(value(), that.value()));
    }

    public <U> CompletableFuture<U> applyToEither(
            CompletionStage<? extends T> other, Function<? super T, U> f) {
        return applyToEitherAsync(other, f, HERE);
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> f) {
        return applyToEitherAsync(other, f, pool());
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> f, Executor executor) {
        return anyOf(this, other.toCompletableFuture())
                .thenApplyAsync(t -> f.apply((T) t), executor);
    }

    public <U> CompletableFuture<Void> thenAcceptBoth(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) {
        return this.<U, Void>thenCombine(other, (t, u) -> {
            action.accept(t, u);
            return null;
        });
    }

    public CompletableFuture<Void> acceptEither(
            CompletionStage<? extends T> other, Consumer<? super T> action) {
        return applyToEither(other, t -> t).thenAccept(action);
    }

    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) {
        return allOf(this, other.toCompletableFuture()).thenRun(action);
    }

    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> f) {
        return handle((t, e) -> e == null ? t : f.apply(e));
    }

    public CompletableFuture<T> toCompletableFuture() { return this; }
    public boolean complete(T value) { return finish(value, null); }

    public boolean completeExceptionally(Throwable e) {
        return finish(null, Objects.requireNonNull(e));
    }

    public boolean cancel(boolean interrupt) {
        return finish(null, new CancellationException()) || isCancelled();
    }

    public boolean isCompletedExceptionally() { return isDone() && outcome.failure != null; }
    public T getNow(T fallback) { return isDone() ? join() : fallback; }

    public T join() {
        outcome.join();
        if (isCancelled()) throw (CancellationException) outcome.failure;
        return value();
    }

    public boolean isCancelled() { return outcome.isCancelled(); }
    public boolean isDone() { return outcome.done; }
    public T get() throws InterruptedException, ExecutionException { return outcome.get(); }
    public T get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return outcome.get(unit.toNanos(timeout));
    }

    public String toString() {
        return super.toString()
                + (!isDone() ? "[Not completed]"
                                : outcome.failure == null ? "[Completed normally]"
                                                          : "[Completed exceptionally]");
    }

    @Since(9) public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
        return after(timeout, unit, () -> completeExceptionally(new TimeoutException()));
    }

    @Since(9) public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) {
        return after(timeout, unit, () -> complete(value));
    }

    private CompletableFuture<T> after(long delay, TimeUnit unit, Runnable action) {
        Future<?> alarm = Delayer.POOL.schedule(action, delay, unit);
        onDone(() -> alarm.cancel(false));
        return this;
    }

    private static final class Delayer {
        static final ScheduledExecutorService POOL = Executors.newScheduledThreadPool(
                1, Executors.named("CompletableFutureDelayScheduler-", true));
    }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) {
        return anyOf(this, other.toCompletableFuture()).thenRun(action);
    }
}
