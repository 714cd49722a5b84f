package java.io;

/** Reads the chars that another thread writes. */
public class PipedReader extends Reader {
    final Pipe pipe;

    public PipedReader() { this(1024); }
    public PipedReader(int size) { pipe = new Pipe(size); }
    public PipedReader(PipedWriter source) throws IOException {
        this();
        connect(source);
    }

    public void connect(PipedWriter source) throws IOException { source.connect(this); }
    public int read() throws IOException { return pipe.take(); }
    public void close() throws IOException { pipe.close(); }
    public boolean ready() throws IOException { return pipe.size() > 0; }
    public int read(char[] chars, int offset, int length) throws IOException {
        return readEach(chars, offset, length);
    }
}
