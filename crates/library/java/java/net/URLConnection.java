package java.net;

import java.io.IOException;
import java.io.InputStream;

/** A way to a URL's bytes, which class loaders use. */
public abstract class URLConnection {
    protected URL url;

    protected URLConnection(URL url) { this.url = url; }
    public abstract void connect() throws IOException;
    public URL getURL() { return url; }
    public InputStream getInputStream() throws IOException { return url.openStream(); }
}
