package java.net;

import heaplab.Disk;
import heaplab.Since;
import java.io.*;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.*;
import sun.misc.URLClassPath;

/** Finds classes and resources in folders. */
public class URLClassLoader extends SecureClassLoader implements Closeable {
    private final URLClassPath ucp;
    private boolean isClosed;

    public URLClassLoader(URL[] urls) { this(urls, getSystemClassLoader()); }
    public URLClassLoader(URL[] urls, ClassLoader parent) { this(null, urls, parent); }
    @Since(9) public URLClassLoader(String name, URL[] urls, ClassLoader parent) {
        super(name, parent);
        ucp = new URLClassPath(urls);
    }

    public static URLClassLoader newInstance(URL[] urls) { return new URLClassLoader(urls); }
    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) {
        return new URLClassLoader(urls, parent);
    }

    protected void addURL(URL url) { ucp.addURL(url); }
    public URL[] getURLs() { return ucp.getURLs(); }
    public void close() throws IOException { isClosed = true; }

    private URL find(URL folder, String name) {
        String path = folder.getPath() + name;
        return !isClosed && folder.getProtocol().equals("file") && new File(path).exists()
                ? Disk.url(path) : null;
    }

    private List<URL> findAll(String name) {
        List<URL> found = new ArrayList<>();
        for (URL folder : getURLs()) if (find(folder, name) != null) found.add(find(folder, name));
        return found;
    }

    public URL findResource(String name) {
        return findAll(name).isEmpty() ? null : findAll(name).get(0);
    }
    public Enumeration<URL> findResources(String name) throws IOException {
        return Collections.enumeration(findAll(name));
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (URL folder : getURLs()) {
            URL url = find(folder, name.replace('.', '/') + ".class");
            if (url == null) continue;
            try (InputStream in = url.openStream()) {
                byte[] bytes = new byte[in.available()];
                in.read(bytes);
                return defineClass(name, bytes, 0, bytes.length,
                        new CodeSource(folder, null));
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
        throw new ClassNotFoundException(name);
    }
}
