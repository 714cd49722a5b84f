package java.io;

import java.util.Objects;

/** A destination for chars. */
public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Object lock = this;

    protected Writer() {}
    protected Writer(Object lock) { this.lock = Objects.requireNonNull(lock); }

    public abstract void write(char[] chars, int offset, int length) throws IOException;
    public abstract void flush() throws IOException;
    public abstract void close() throws IOException;
    public void write(int c) throws IOException { write(new char[] {(char) c}); }
    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }
    public void write(String text) throws IOException { write(text, 0, text.length()); }
    public void write(String text, int offset, int length) throws IOException {
        write(text.toCharArray(), offset, length);
    }
    public Writer append(char c) throws IOException { return append(String.valueOf(c)); }
    public Writer append(CharSequence text, int begin, int end) throws IOException {
        return append(String.valueOf(text).substring(begin, end));
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }
}
