package java.nio;

/** A read would pass a buffer's limit. */
public class BufferUnderflowException extends RuntimeException {
    public BufferUnderflowException() {}
}
