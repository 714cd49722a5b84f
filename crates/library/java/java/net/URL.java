package java.net;

import java.io.*;

/** Where a resource is. Only `file:` ones can be opened: a program never reaches the network. */
public final class URL implements Serializable {
    private final String protocol, authority, file;

    public URL(String text) throws MalformedURLException {
        URI uri = URI.create(text.replace(" ", "%20"));
        if (uri.getScheme() == null) throw new MalformedURLException("no protocol: " + text);
        protocol = uri.getScheme();
        authority = uri.getAuthority() == null ? "" : uri.getAuthority();
        file = uri.getPath();
    }
    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file);
    }
    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        this.protocol = protocol;
        authority = (host == null ? "" : host) + (port < 0 ? "" : ":" + port);
        this.file = file;
    }
    public URL(URL base, String text) throws MalformedURLException {
        this(base == null || text.contains(":") ? text : base.origin() + (text.startsWith("/")
                ? "" : base.file.substring(0, base.file.lastIndexOf('/') + 1)) + text);
    }

    private String origin() {
        return protocol + ":" + (authority.isEmpty() ? "" : "//" + authority);
    }

    public String getProtocol() { return protocol; }
    public String getFile() { return file; }
    public String getPath() { return file; }
    public URI toURI() throws URISyntaxException { return new URI(toString()); }
    public String toExternalForm() { return origin() + file; }
    public String toString() { return toExternalForm(); }
    public boolean equals(Object other) {
        return other instanceof URL && toString().equals(other.toString());
    }
    public int hashCode() { return toString().hashCode(); }

    public final InputStream openStream() throws IOException {
        if (!protocol.equals("file")) {
            throw new IOException("Heaplab opens only file: URLs, not " + this);
        }
        return new FileInputStream(file.replace("%20", " "));
    }

    public URLConnection openConnection() throws IOException {
        return new URLConnection(this) {
            public void connect() throws IOException { openStream().close(); }
        };
    }
}
