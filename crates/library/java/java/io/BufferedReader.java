package java.io;

import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads ahead into an array of 8192 chars, and splits text into lines. */
public class BufferedReader extends Reader {
    private final Reader in;
    private char[] cb;
    private int nChars, nextChar;
    private boolean skipLF;

    public BufferedReader(Reader in) { this(in, 8192); }
    public BufferedReader(Reader in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
        cb = new char[size];
    }

    public int read() throws IOException {
        if (cb == null) throw new IOException("Stream closed");
        if (nextChar >= nChars) {
            nextChar = 0;
            if ((nChars = in.read(cb, 0, cb.length)) < 0) return -1;
        }
        char c = cb[nextChar++];
        boolean isSkipped = skipLF && c == '\n';
        skipLF = false;
        return isSkipped ? read() : c;
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        return readEach(chars, offset, length);
    }
    public boolean ready() throws IOException { return nextChar < nChars || in.ready(); }

    public String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int c;
        while ((c = read()) >= 0 && c != '\n' && c != '\r') line.append((char) c);
        skipLF = c == '\r';
        return c < 0 && line.length() == 0 ? null : line.toString();
    }

    public Stream<String> lines() {
        Supplier<String> next = () -> {
            try {
                return readLine();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return Stream.generate(next).takeWhile(line -> line != null);
    }

    public void close() throws IOException {
        cb = null;
        in.close();
    }
}
