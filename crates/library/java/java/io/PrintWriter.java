package java.io;

import heaplab.Charsets;
import heaplab.Since;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values as chars, and never throws IOException. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean trouble;

    public PrintWriter(Writer out) { this(out, false); }
    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }
    public PrintWriter(OutputStream out) { this(out, false); }
    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, Charset.defaultCharset());
    }
    @Since(10) public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new OutputStreamWriter(out, charset), autoFlush);
    }
    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintWriter(File file, String charset) throws FileNotFoundException,
            UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Charsets.named(charset));
    }
    @Since(10) public PrintWriter(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }
    public PrintWriter(String file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }
    public PrintWriter(String file, String charset) throws FileNotFoundException,
            UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Charsets.named(charset));
    }
    @Since(10) public PrintWriter(String file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public void write(int c) { write(String.valueOf((char) c)); }
    public void write(char[] chars) { write(chars, 0, chars.length); }
    public void write(String text) { write(text.toCharArray()); }
    public void write(String text, int offset, int length) {
        write(text.substring(offset, offset + length));
    }

    public synchronized void write(char[] chars, int offset, int length) {
        try {
            out.write(chars, offset, length);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void println() {
        write("\n");
        if (autoFlush) flush();
    }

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

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }
    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }
    public PrintWriter format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public synchronized PrintWriter format(Locale locale, String format, Object... arguments) {
        new Formatter(this, locale).format(format, arguments);
        if (autoFlush) flush();
        return this;
    }

    public PrintWriter append(char c) { return append(String.valueOf(c)); }
    public PrintWriter append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }

    public PrintWriter append(CharSequence text) {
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
