package java.lang;

import heaplab.Since;

/** An index is too small or too large. */
public class IndexOutOfBoundsException extends RuntimeException {
    public IndexOutOfBoundsException() {}
    public IndexOutOfBoundsException(String message) { super(message); }
    @Since(9) public IndexOutOfBoundsException(int index) { this((long) index); }
    @Since(16) public IndexOutOfBoundsException(long index) {
        super("Index out of range: " + index);
    }
}
