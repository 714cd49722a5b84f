package java.lang.instrument;

/** What a JVM hands to an agent. Heaplab starts none, so only a real JVM has such an object. */
public interface Instrumentation {
    long getObjectSize(Object object);
    Class[] getAllLoadedClasses();
}
