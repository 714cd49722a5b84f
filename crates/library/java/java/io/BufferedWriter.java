package java.io;

/** Holds chars back in an array of 8192. */
public class BufferedWriter extends Writer {
    private final Writer out;
    private char[] cb;
    private int nextChar;

    public BufferedWriter(Writer out) { this(out, 8192); }
    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        cb = new char[size];
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        if (cb == null) throw new IOException("Stream closed");
        for (int i = 0; i < length; i++) {
            if (nextChar == cb.length) flush();
            cb[nextChar++] = chars[offset + i];
        }
    }

    public void newLine() throws IOException { write('\n'); }

    public void flush() throws IOException {
        if (cb == null) throw new IOException("Stream closed");
        out.write(cb, 0, nextChar);
        nextChar = 0;
        out.flush();
    }

    public void close() throws IOException {
        if (cb != null) flush();
        cb = null;
        out.close();
    }
}
