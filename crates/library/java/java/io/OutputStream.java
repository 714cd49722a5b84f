package java.io;

import heaplab.Vm;

/** A destination for bytes. */
public abstract class OutputStream implements Closeable, Flushable {
    public abstract void write(int value) throws IOException;
    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        Vm.checkRange(offset, length, bytes.length);
        for (int i = 0; i < length; i++) write(bytes[offset + i]);
    }

    public void flush() throws IOException {}
    public void close() throws IOException {}
}
