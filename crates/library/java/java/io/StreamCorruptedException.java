package java.io;

/** The bytes are not those of an object stream. */
public class StreamCorruptedException extends ObjectStreamException {
    public StreamCorruptedException() {}
    public StreamCorruptedException(String message) { super(message); }
}
