package java.util;

import heaplab.Since;

/** There is no next element. */
public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }

    @Since(15) public NoSuchElementException(Throwable cause) {
        super(cause);
    }

    @Since(15) public NoSuchElementException(String message, Throwable cause) {
        super(message, cause);
    }
}
