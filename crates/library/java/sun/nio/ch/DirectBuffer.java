package sun.nio.ch;

import sun.misc.Cleaner;

/** A buffer whose bytes lie outside the heap. */
public interface DirectBuffer {
    long address();
    Object attachment();
    Cleaner cleaner();
}
