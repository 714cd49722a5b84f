package java.nio;

/** A write would pass a buffer's limit. */
public class BufferOverflowException extends RuntimeException {
    public BufferOverflowException() {}
}
