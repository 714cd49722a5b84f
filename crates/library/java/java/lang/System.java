package java.lang;

import heaplab.Vm;
import java.io.*;
import java.util.*;

/** The standard streams, the clocks, the properties, and a way to ask for a collection. */
public final class System {
    // Final to programs, yet the setters change them. A constant null would be no constant anyway.
    public static final InputStream in =
            new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    public static final PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
    public static final PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err));

    private static Properties props;

    private System() {}

    /** Each of these three writes the final field that it names. */
    public static native void setIn(InputStream in);
    public static native void setOut(PrintStream out);
    public static native void setErr(PrintStream err);
    /** Both clocks read the JVM's virtual time. */
    public static native long currentTimeMillis();
    public static native long nanoTime();
    /** Copies as if through a temporary array, checking bounds and element types. */
    public static native void arraycopy(Object source, int from, Object target, int to, int length);
    /** What Object.hashCode would return, or 0 for null. */
    public static native int identityHashCode(Object object);

    public static Properties getProperties() {
        if (props == null) {
            Properties fresh = new Properties();
            String[] pairs = Vm.properties();
            for (int i = 0; i < pairs.length; i += 2) fresh.setProperty(pairs[i], pairs[i + 1]);
            props = fresh;
        }
        return props;
    }

    private static String checked(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        return key;
    }

    public static void setProperties(Properties properties) { props = properties; }
    public static String getProperty(String key) { return getProperty(key, null); }
    public static String getProperty(String key, String otherwise) {
        return getProperties().getProperty(checked(key), otherwise);
    }
    public static String setProperty(String key, String value) {
        return (String) getProperties().setProperty(checked(key), value);
    }
    public static String clearProperty(String key) {
        return (String) getProperties().remove(checked(key));
    }
    /** A program sees nothing of the real machine, so its environment is empty. */
    public static Map<String, String> getenv() { return Collections.emptyMap(); }
    public static String getenv(String name) { return getenv().get(Objects.requireNonNull(name)); }
    public static String lineSeparator() { return "\n"; }
    public static void exit(int status) { Runtime.getRuntime().exit(status); }
    public static void gc() { Runtime.getRuntime().gc(); }
    public static void runFinalization() { Runtime.getRuntime().runFinalization(); }
    public static void loadLibrary(String name) {
        throw new UnsatisfiedLinkError("no " + name + " in java.library.path");
    }
    public static void load(String path) {
        throw new UnsatisfiedLinkError("Can't load library: " + path);
    }

    public static SecurityManager getSecurityManager() { return null; }
    public static void setSecurityManager(SecurityManager manager) {
        if (manager != null) {
            throw new UnsupportedOperationException("Setting a Security Manager is not supported");
        }
    }
}
