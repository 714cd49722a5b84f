package java.security;

import java.io.Serializable;
import java.net.URL;
import java.security.cert.Certificate;

/** The folder that a class was loaded from. */
public class CodeSource implements Serializable {
    private final URL location;

    public CodeSource(URL location, Certificate[] certificates) { this.location = location; }

    public final URL getLocation() { return location; }
    public String toString() { return "(" + location + " <no signer certificates>)"; }
}
