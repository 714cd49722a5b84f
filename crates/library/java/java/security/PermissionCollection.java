package java.security;

import java.io.Serializable;

/** Here only because ProtectionDomain's constructor names it. */
public abstract class PermissionCollection implements Serializable {
    PermissionCollection() {}
}
