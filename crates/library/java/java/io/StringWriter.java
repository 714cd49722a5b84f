package java.io;

/** Gathers chars in a StringBuffer. */
public class StringWriter extends Writer {
    private final StringBuffer buf;

    public StringWriter() { this(16); }
    public StringWriter(int size) { buf = new StringBuffer(size); }

    public void write(int c) { buf.append((char) c); }
    public void write(char[] chars, int offset, int length) { buf.append(chars, offset, length); }
    public void write(String text) { buf.append(text); }
    public void write(String text, int offset, int length) {
        buf.append(text, offset, offset + length);
    }
    public StringWriter append(char c) { return append(String.valueOf(c)); }
    public StringWriter append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }

    public StringWriter append(CharSequence text) {
        buf.append(text);
        return this;
    }

    public StringBuffer getBuffer() { return buf; }
    public String toString() { return buf.toString(); }
    public void flush() {}
    public void close() throws IOException {}
}
