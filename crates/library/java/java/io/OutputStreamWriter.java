package java.io;

import heaplab.Charsets;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Encodes chars into a stream's bytes, and holds them back until flushed. */
public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private Charset charset;
    private final StringBuilder held = new StringBuilder();

    public OutputStreamWriter(OutputStream out) { this(out, Charset.defaultCharset()); }
    public OutputStreamWriter(OutputStream out, String charset)
            throws UnsupportedEncodingException {
        this(out, Charsets.named(charset));
    }
    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        this.charset = charset;
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        held.append(chars, offset, length);
        if (held.length() >= 8192 && !Character.isHighSurrogate(held.charAt(held.length() - 1))) {
            flush();
        }
    }

    public void flush() throws IOException {
        if (held.length() > 0) {
            out.write(held.toString().getBytes(charset));
            held.setLength(0);
            // Only the first bytes carry a byte-order mark.
            if (charset == StandardCharsets.UTF_16) charset = StandardCharsets.UTF_16BE;
        }
        out.flush();
    }

    public void close() throws IOException {
        flush();
        out.close();
    }
}
