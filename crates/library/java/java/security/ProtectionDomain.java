package java.security;

/** Where a class came from. */
public class ProtectionDomain {
    private final CodeSource codesource;

    public ProtectionDomain(CodeSource source, PermissionCollection permissions) {
        codesource = source;
    }

    public final CodeSource getCodeSource() { return codesource; }
}
