package java.security;

/** Work for AccessController. */
public interface PrivilegedAction<T> {
    T run();
}
