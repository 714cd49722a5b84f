package sun.misc;

import heaplab.Disk;
import heaplab.Vm;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the two loaders below the bootstrap loader. From JDK 9 on the JVM gives their classes the
 * newer names.
 */
public class Launcher {
    private static final Launcher launcher = new Launcher();

    private final ClassLoader loader = new AppClassLoader(new ExtClassLoader());

    static class ExtClassLoader extends URLClassLoader {
        ExtClassLoader() { super(Vm.jdk() == 8 ? null : "platform", urls("java.ext.dirs"), null); }
    }

    static class AppClassLoader extends URLClassLoader {
        AppClassLoader(ClassLoader parent) {
            super(Vm.jdk() == 8 ? null : "app", urls("java.class.path"), parent);
        }
    }

    static URL[] urls(String property) {
        List<URL> urls = new ArrayList<>();
        String paths = System.getProperty(property, "") + ":";
        for (int start = 0, end; (end = paths.indexOf(':', start)) >= 0; start = end + 1) {
            if (end > start) urls.add(Disk.url(paths.substring(start, end)));
        }
        return urls.toArray(new URL[0]);
    }

    public static Launcher getLauncher() { return launcher; }
    public ClassLoader getClassLoader() { return loader; }
    public static URLClassPath getBootstrapClassPath() {
        return new URLClassPath(urls("sun.boot.class.path"));
    }
}
