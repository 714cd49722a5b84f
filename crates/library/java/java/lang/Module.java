package java.lang;

import heaplab.Since;

/** A module's name and loader. Each loader has an unnamed module for all that it defines. */
@Since(9)
public final class Module {
    private static final Module BASE = new Module("java.base", null);
    private static final Module MANAGEMENT = new Module("java.management", null);
    private static final Module UNSUPPORTED = new Module("jdk.unsupported", null);

    private final String name;
    private final ClassLoader loader;

    Module(String name, ClassLoader loader) {
        this.name = name;
        this.loader = loader;
    }

    static Module of(String libraryPackage) {
        if (libraryPackage.equals("sun.misc")) return UNSUPPORTED;
        return libraryPackage.equals("java.lang.management") ? MANAGEMENT : BASE;
    }

    public String getName() { return name; }
    public boolean isNamed() { return name != null; }
    public ClassLoader getClassLoader() { return loader; }
    public String toString() {
        return isNamed() ? "module " + name : "unnamed module @" + Integer.toHexString(hashCode());
    }
}
