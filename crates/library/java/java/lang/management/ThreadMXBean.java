package java.lang.management;

import heaplab.Since;

/** The threads, and their deadlocks. */
public interface ThreadMXBean extends PlatformManagedObject {
    int getThreadCount();
    int getDaemonThreadCount();
    long[] getAllThreadIds();
    long[] findDeadlockedThreads();
    long[] findMonitorDeadlockedThreads();
    ThreadInfo getThreadInfo(long id);
    ThreadInfo getThreadInfo(long id, int depth);
    ThreadInfo[] getThreadInfo(long[] ids);
    ThreadInfo[] getThreadInfo(long[] ids, int depth);
    ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks);
    @Since(10) ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks, int depth);
    ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks);
    @Since(10) ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks, int depth);
}
