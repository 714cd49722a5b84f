package java.lang;

/** Once checked what code may do. There is never one here, as in JDK 24 and later. */
public class SecurityManager {
    private SecurityManager() {}
}
