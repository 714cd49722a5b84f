package sun.misc;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;

/** The folders that a loader searches, in order. */
public class URLClassPath {
    private final List<URL> path = new ArrayList<>();

    public URLClassPath(URL[] urls) { for (URL url : urls) addURL(url); }

    public synchronized void addURL(URL url) {
        if (url != null && !path.contains(url)) path.add(url);
    }
    public synchronized URL[] getURLs() { return path.toArray(new URL[0]); }
}
