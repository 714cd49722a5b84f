package java.lang;

import java.util.HashMap;
import java.util.Map;

/** The name that some classes of one loader share. */
public class Package {
    private static final Map<String, Package> BOOTSTRAP = new HashMap<>();

    private final String name;

    private Package(String name) { this.name = name; }

    static synchronized Package of(ClassLoader loader, String name) {
        return (loader == null ? BOOTSTRAP : loader.packages).computeIfAbsent(name, Package::new);
    }

    public String getName() { return name; }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return "package " + name; }
}
