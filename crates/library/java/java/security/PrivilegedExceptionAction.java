package java.security;

/** Work for AccessController that may throw. */
public interface PrivilegedExceptionAction<T> {
    T run() throws Exception;
}
