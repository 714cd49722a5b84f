package java.util.concurrent;

/** Something that falls due. */
public interface Delayed extends Comparable<Delayed> {
    long getDelay(TimeUnit unit);
}
