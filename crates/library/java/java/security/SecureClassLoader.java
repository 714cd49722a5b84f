package java.security;

import heaplab.Since;
import java.nio.ByteBuffer;

/** A loader that records where its classes came from. */
public class SecureClassLoader extends ClassLoader {
    protected SecureClassLoader() {}
    protected SecureClassLoader(ClassLoader parent) { super(parent); }
    @Since(9) protected SecureClassLoader(String name, ClassLoader parent) { super(name, parent); }
    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length,
            CodeSource source) {
        return defineClass(name, bytes, offset, length, new ProtectionDomain(source, null));
    }
    protected final Class<?> defineClass(String name, ByteBuffer buffer, CodeSource source) {
        return defineClass(name, buffer, new ProtectionDomain(source, null));
    }
}
