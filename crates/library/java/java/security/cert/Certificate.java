package java.security.cert;

import java.io.Serializable;

/** Here only because CodeSource's constructor names it. */
public abstract class Certificate implements Serializable {
    Certificate() {}
}
