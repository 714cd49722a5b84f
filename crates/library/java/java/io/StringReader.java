package java.io;

import java.util.Objects;

/** Reads from a string. */
public class StringReader extends Reader {
    private String str;
    private int next;

    public StringReader(String text) { str = Objects.requireNonNull(text); }

    public int read() throws IOException {
        return ready() && next < str.length() ? str.charAt(next++) : -1;
    }
    public int read(char[] chars, int offset, int length) throws IOException {
        return readEach(chars, offset, length);
    }
    public void close() { str = null; }

    public boolean ready() throws IOException {
        if (str == null) throw new IOException("Stream closed");
        return true;
    }
}
