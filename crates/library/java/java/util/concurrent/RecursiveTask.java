package java.util.concurrent;

/** A splitting task with a result. */
public abstract class RecursiveTask<V> extends ForkJoinTask<V> {
    V result;
    protected abstract V compute();
    public final V getRawResult() { return result; }
    protected final void setRawResult(V value) { result = value; }

    protected final boolean exec() {
        result = compute();
        return true;
    }
}
