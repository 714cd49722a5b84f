package java.lang.instrument;

/** What a JVM hands to an agent's premain. Heaplab starts no agent, so nothing implements it. */
public interface Instrumentation {
    long getObjectSize(Object object);
    Class[] getAllLoadedClasses();
    Class[] getInitiatedClasses(ClassLoader loader);
}
