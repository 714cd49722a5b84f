package java.io;

/** Writes bytes for another thread to read. */
public class PipedOutputStream extends OutputStream {
    private Pipe pipe;

    public PipedOutputStream() {}
    public PipedOutputStream(PipedInputStream sink) throws IOException { connect(sink); }

    public void connect(PipedInputStream sink) throws IOException {
        if (pipe != null) throw new IOException("Already connected");
        pipe = sink.pipe;
    }

    private void put(int value) throws IOException {
        if (pipe == null) throw new IOException("Pipe not connected");
        pipe.put(value);
    }

    public void write(int value) throws IOException { put(value & 0xff); }
    public void close() throws IOException { if (pipe != null) pipe.close(); }
}
