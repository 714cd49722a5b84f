package java.lang;

import heaplab.Disk;
import heaplab.Since;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.*;
import sun.misc.Launcher;

/**
 * Turns names into classes, asking its parent first. It holds every class that it defined, and each
 * of those holds it, so they are unloaded together or not at all.
 */
public abstract class ClassLoader {
    private final ClassLoader parent;
    private final String name;
    private final Vector<Class<?>> classes = new Vector<>();
    final HashMap<String, Package> packages = new HashMap<>();
    private final HashMap<Class<?>, ProtectionDomain> domains = new HashMap<>();
    private Module unnamedModule;
    // The JVM sets these: its own number for this loader, and a list of what else must live as long
    // as it does, such as its classes' string literals.
    private int id;
    private Object[] dependencies;

    protected ClassLoader() { this(getSystemClassLoader()); }
    protected ClassLoader(ClassLoader parent) { this(null, parent); }
    @Since(9) protected ClassLoader(String name, ClassLoader parent) {
        this.name = name;
        this.parent = parent;
    }

    /** Parses a class file and loads its supertypes. The name, if not null, must be the file's. */
    private native Class<?> define(String name, byte[] bytes, int offset, int length);
    /** The class that the JVM has recorded under this loader and name, or null. */
    private native Class<?> findRecorded(String name);
    /** Asks the bootstrap loader, which is part of the JVM. Null if it has no such class. */
    private static native Class<?> findBootstrapClassOrNull(String name);
    /** Where the bootstrap loader's copy of a resource is in the file system, or null. */
    private static native String findBootstrapResource(String name);
    /** Sets whether classes that this loader has yet to initialize run their assertions. */
    public native void setDefaultAssertionStatus(boolean enabled);

    protected final Class<?> findLoadedClass(String name) { return findRecorded(name); }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = findLoadedClass(name);
            if (type == null) {
                try {
                    type = parent == null ? findBootstrapClassOrNull(name)
                            : parent.loadClass(name, false);
                } catch (ClassNotFoundException e) {
                    // No ancestor has it, so it is this loader's turn.
                }
            }
            if (type == null) type = findClass(name);
            if (resolve) resolveClass(type);
            return type;
        }
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
    @Since(9) protected Class<?> findClass(String module, String name) {
        try {
            return module == null ? findClass(name) : null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
        return getSystemClassLoader().loadClass(name);
    }
    protected Object getClassLoadingLock(String name) { return this; }
    /** Declines: every loader here locks itself while it loads. */
    protected static boolean registerAsParallelCapable() { return false; }
    /** As on HotSpot, this links nothing: a class is linked when it is first needed. */
    protected final void resolveClass(Class<?> type) { Objects.requireNonNull(type); }

    @Deprecated protected final Class<?> defineClass(byte[] bytes, int offset, int length)
            throws ClassFormatError {
        return defineClass(null, bytes, offset, length);
    }
    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length)
            throws ClassFormatError {
        return defineClass(name, bytes, offset, length, null);
    }

    protected final Class<?> defineClass(String name, ByteBuffer buffer, ProtectionDomain domain)
            throws ClassFormatError {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return defineClass(name, bytes, 0, bytes.length, domain);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length,
            ProtectionDomain domain) throws ClassFormatError {
        if (name != null && (name.contains("/") || name.startsWith("["))) {
            throw new NoClassDefFoundError("IllegalName: " + name);
        }
        if (name != null && name.startsWith("java.")) {
            throw new SecurityException("Prohibited package name: "
                    + name.substring(0, name.lastIndexOf('.')));
        }
        Class<?> type = define(name, bytes, offset, length);
        classes.add(type);
        if (domain != null) domains.put(type, domain);
        return type;
    }

    static ProtectionDomain domainOf(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        if (loader != null && loader.domains.containsKey(type)) return loader.domains.get(type);
        return new ProtectionDomain(loader == null ? null
                : new CodeSource(null, (java.security.cert.Certificate[]) null), null);
    }

    public final ClassLoader getParent() { return parent; }
    @Since(9) public String getName() { return name; }
    public static ClassLoader getSystemClassLoader() {
        return Launcher.getLauncher().getClassLoader();
    }
    @Since(9) public static ClassLoader getPlatformClassLoader() {
        return getSystemClassLoader().parent;
    }

    @Since(9) public final Module getUnnamedModule() {
        if (unnamedModule == null) unnamedModule = new Module(null, this);
        return unnamedModule;
    }

    protected URL findResource(String name) { return null; }
    protected Enumeration<URL> findResources(String name) throws IOException {
        return Collections.enumeration(new ArrayList<URL>());
    }
    @Since(9) protected URL findResource(String module, String name) throws IOException {
        return module == null ? findResource(name) : null;
    }

    public URL getResource(String name) {
        URL url = parent == null ? bootstrapResource(name) : parent.getResource(name);
        return url != null ? url : findResource(name);
    }

    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> urls = new ArrayList<>();
        if (parent != null) urls.addAll(Collections.list(parent.getResources(name)));
        else if (bootstrapResource(name) != null) urls.add(bootstrapResource(name));
        urls.addAll(Collections.list(findResources(name)));
        return Collections.enumeration(urls);
    }

    public InputStream getResourceAsStream(String name) { return open(getResource(name)); }
    public static URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }
    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return getSystemClassLoader().getResources(name);
    }
    public static InputStream getSystemResourceAsStream(String name) {
        return open(getSystemResource(name));
    }

    private static URL bootstrapResource(String name) {
        String path = findBootstrapResource(name);
        return path == null ? null : Disk.url(path);
    }

    static InputStream open(URL url) {
        try {
            return url == null ? null : url.openStream();
        } catch (IOException e) {
            return null;
        }
    }
}
