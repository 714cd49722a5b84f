package java.lang;

import heaplab.Since;

/** No case of an exhaustive switch matched. */
@Since(21)
public final class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) { super(message, cause); }
}
