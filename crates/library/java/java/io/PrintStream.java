package java.io;

import heaplab.Charsets;
import heaplab.Since;
import java.nio.charset.Charset;
import java.util.*;

/**
 * Prints values as bytes, and never throws IOException. It keeps no buffer, so that printing leaves
 * nothing alive on the heap.
 */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final Charset charset;
    private final boolean autoFlush;
    private boolean trouble;

    public PrintStream(OutputStream out) { this(out, false); }
    public PrintStream(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, Charset.defaultCharset());
    }
    @Since(10) public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        super(Objects.requireNonNull(out, "Null output stream"));
        this.autoFlush = autoFlush;
        this.charset = charset;
    }
    public PrintStream(OutputStream out, boolean autoFlush, String charset)
            throws UnsupportedEncodingException {
        this(out, autoFlush, Charsets.named(charset));
    }
    public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintStream(File file, String charset) throws FileNotFoundException,
            UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Charsets.named(charset));
    }
    @Since(10) public PrintStream(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }
    public PrintStream(String file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }
    public PrintStream(String file, String charset) throws FileNotFoundException,
            UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Charsets.named(charset));
    }
    @Since(10) public PrintStream(String file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public void write(int value) { write(new byte[] {(byte) value}, 0, 1); }

    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
            if (autoFlush) out.flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    private void write(String text) {
        byte[] bytes = text.getBytes(charset);
        write(bytes, 0, bytes.length);
    }

    public void println() { write("\n"); }
    public void print(boolean value) { write(String.valueOf(value)); }
    public void print(char value) { write(String.valueOf(value)); }
    public void print(int value) { write(String.valueOf(value)); }
    public void print(long value) { write(String.valueOf(value)); }
    public void print(float value) { write(String.valueOf(value)); }
    public void print(double value) { write(String.valueOf(value)); }
    public void print(char[] value) { write(String.valueOf(value)); }
    public void print(String value) { write(String.valueOf(value)); }
    public void print(Object value) { write(String.valueOf(value)); }
    public void println(boolean value) { println(String.valueOf(value)); }
    public void println(char value) { println(String.valueOf(value)); }
    public void println(int value) { println(String.valueOf(value)); }
    public void println(long value) { println(String.valueOf(value)); }
    public void println(float value) { println(String.valueOf(value)); }
    public void println(double value) { println(String.valueOf(value)); }
    public void println(char[] value) { println(String.valueOf(value)); }
    public void println(Object value) { println(String.valueOf(value)); }

    public synchronized void println(String text) {
        print(text);
        println();
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }
    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }
    public PrintStream format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public synchronized PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter(this, locale).format(format, arguments);
        if (autoFlush) flush();
        return this;
    }

    public PrintStream append(char c) { return append(String.valueOf(c)); }
    public PrintStream append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public boolean checkError() {
        flush();
        return trouble;
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            trouble = true;
        }
    }
}
