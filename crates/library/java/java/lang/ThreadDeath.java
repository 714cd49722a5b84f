package java.lang;

/** What a stopped thread throws. */
public class ThreadDeath extends Error {
    public ThreadDeath() {}
}
