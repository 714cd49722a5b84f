package java.io;

/** A destination that may hold output back until told. */
public interface Flushable {
    void flush() throws IOException;
}
