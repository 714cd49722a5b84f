package java.security;

import heaplab.Since;

/** A loader that records where its classes came from. */
public class SecureClassLoader extends ClassLoader {
    protected SecureClassLoader() {}
    protected SecureClassLoader(ClassLoader parent) { super(parent); }
    @Since(9) protected SecureClassLoader(String name, ClassLoader parent) { super(name, parent); }
}
