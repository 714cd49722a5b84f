package java.io;

/** Writes chars for another thread to read. */
public class PipedWriter extends Writer {
    private Pipe pipe;

    public PipedWriter() {}
    public PipedWriter(PipedReader sink) throws IOException { connect(sink); }

    public void connect(PipedReader sink) throws IOException {
        if (pipe != null) throw new IOException("Already connected");
        pipe = sink.pipe;
    }

    private void put(int value) throws IOException {
        if (pipe == null) throw new IOException("Pipe not connected");
        pipe.put(value);
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        for (int i = 0; i < length; i++) put(chars[offset + i]);
    }
    public void flush() throws IOException {}
    public void close() throws IOException { if (pipe != null) pipe.close(); }
}
