package java.lang;

/** Work that takes and returns nothing. */
@FunctionalInterface
public interface Runnable {
    void run();
}
