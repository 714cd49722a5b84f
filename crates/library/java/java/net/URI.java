package java.net;

import java.io.Serializable;

/** The name of a resource, kept as it was written. */
public final class URI implements Serializable {
    private final String string;

    public URI(String text) throws URISyntaxException {
        string = text;
        if (text.contains(" ")) {
            throw new URISyntaxException(text, "Illegal character in path", text.indexOf(' '));
        }
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private String afterScheme() { return string.substring(string.indexOf(':') + 1); }

    /** Where the host ends, in what follows the scheme. */
    private int pathStart() {
        return afterScheme().startsWith("//") ? (afterScheme() + "/").indexOf('/', 2) : 0;
    }

    public String getScheme() {
        return string.contains(":") ? string.substring(0, string.indexOf(':')) : null;
    }
    public String getAuthority() {
        return pathStart() > 2 ? afterScheme().substring(2, pathStart()) : null;
    }
    public String getPath() { return afterScheme().substring(pathStart()); }
    public URL toURL() throws MalformedURLException { return new URL(string); }
    public boolean equals(Object other) {
        return other instanceof URI && ((URI) other).string.equals(string);
    }
    public int hashCode() { return string.hashCode(); }
    public String toString() { return string; }
}
