package java.io;

/** A ring of bytes or chars between two threads, each of which waits for the other. */
final class Pipe {
    private final char[] ring;
    private int first, count;
    private boolean isClosed;

    Pipe(int size) { ring = new char[size]; }

    private void await() throws IOException {
        try {
            wait();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    synchronized void put(int value) throws IOException {
        while (count == ring.length && !isClosed) await();
        if (isClosed) throw new IOException("Pipe closed");
        ring[(first + count++) % ring.length] = (char) value;
        notifyAll();
    }

    synchronized int take() throws IOException {
        while (count == 0 && !isClosed) await();
        if (count == 0) return -1;
        int value = ring[first];
        first = (first + 1) % ring.length;
        count--;
        notifyAll();
        return value;
    }

    synchronized int size() { return count; }

    synchronized void close() {
        isClosed = true;
        notifyAll();
    }
}
