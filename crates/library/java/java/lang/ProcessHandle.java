package java.lang;

import heaplab.Since;
import java.lang.management.ManagementFactory;

/** The JVM's own process, whose number tools such as jmap ask for. */
@Since(9)
public interface ProcessHandle {
    long pid();

    static ProcessHandle current() { return ManagementFactory.getRuntimeMXBean()::getPid; }
}
