package java.util;

import java.io.*;

/** The engine of printf and String.format. */
public final class Formatter implements Closeable, Flushable {
    private final Appendable out;

    public Formatter() { this(new StringBuilder()); }
    public Formatter(Locale locale) { this(); }
    public Formatter(Appendable out) { this.out = out; }
    public Formatter(Appendable out, Locale locale) { this(out); }
    public Formatter(PrintStream out) { this.out = out; }
    public Formatter(OutputStream out) { this(new OutputStreamWriter(out)); }
    public Formatter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(new OutputStreamWriter(out, charset));
    }
    public Formatter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public Formatter(File file, String charset) throws FileNotFoundException,
            UnsupportedEncodingException {
        this(new FileOutputStream(file), charset);
    }
    public Formatter(String file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public Formatter(String file, String charset) throws FileNotFoundException,
            UnsupportedEncodingException {
        this(new FileOutputStream(file), charset);
    }
    public Appendable out() { return out; }
    public String toString() { return out.toString(); }

    public void flush() {
        attempt(() -> {
            if (out instanceof Flushable) ((Flushable) out).flush();
        });
    }

    public void close() {
        attempt(() -> {
            if (out instanceof Closeable) ((Closeable) out).close();
        });
    }

    private void write(String text) { attempt(() -> out.append(text)); }

    private static void attempt(Closeable step) {
        try {
            step.close();
        } catch (IOException e) { // A Formatter never throws for a failed write.
        }
    }

    public Formatter format(Locale locale, String format, Object... args) {
        return format(format, args);
    }

    public Formatter format(String format, Object... args) {
        int done = 0, ordinary = 0, index = -1;
        for (int percent; (percent = format.indexOf('%', done)) >= 0;) {
            write(format.substring(done, percent));
            FormatSpecifier spec = new FormatSpecifier(format, percent);
            done = spec.end;
            Object arg = null;
            if (spec.takesArgument()) {
                if (!spec.has('<')) index = spec.index > 0 ? spec.index - 1 : ordinary++;
                if (index < 0 || args != null && index >= args.length) {
                    throw new MissingFormatArgumentException(format.substring(percent, done));
                }
                if (args != null) arg = args[index];
            }
            write(spec.format(arg));
        }
        write(format.substring(done));
        return this;
    }
}
